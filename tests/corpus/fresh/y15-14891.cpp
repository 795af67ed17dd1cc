#include <iostream>
#include <vector>
using namespace std;

struct Wheel {
	int t[8];
	bool willMove;
	int dir;
};
Wheel wh[5];

void turnRight(Wheel w) {
	int tmp[8];
	for (int i = 0; i < 8; i++) tmp[(i + 1) % 8] = w.t[i];
	for (int i = 0; i < 8; i++) w.t[i] = tmp[i];
}

void turnLeft(Wheel w) {
	// TODO
}

void show() {
	for (int i = 1; i <= 4; i++) {
		cout << i << "번: ";
		for (int j = 0; j < 8; j++) cout << wh[i].t[j];
		cout << endl;
	}
}

int main() {
	for (int i = 1; i <= 4; i++) {
		for (int j = 0; j < 8; j++) {
			char c;
			cin >> c;
			wh[i].t[j] = c - 48;
		}
	}
	int K;
	cin >> K;
	for (int q = 0; q < K; q++) {
		int num, dir;
		cin >> num >> dir;
		for (int i = 1; i <= 4; i++) wh[i].willMove = false;
		wh[num].willMove = true;
		wh[num].dir = dir;

		for (int i = num + 1; i <= 4; i++) {
			if (wh[i - 1].willMove && wh[i - 1].t[2] != wh[i].t[6]) {
				wh[i].willMove = true;
				wh[i].dir = -wh[i - 1].dir;
			}
		}
		//for (int i = num - 1; i

		for (int i = 1; i <= 4; i++) {
			if (wh[i].willMove == false) continue;
			if (wh[i].dir == 1) turnRight(wh[i]);
			else turnLeft(wh[i]);
		}
	}
	show();
	return 0;
}
