#include <iostream>
using namespace std;

struct topni {
	char n12, n1, n3, n4, n6, n7, n9, n10; // 시계 위치
	int move;
};

topni T[5];

void cw(topni &t) {
	char tmp = t.n10;
	t.n10 = t.n9;
	t.n9 = t.n7;
	t.n7 = t.n6;
	t.n6 = t.n4;
	t.n4 = t.n3;
	t.n3 = t.n1;
	t.n1 = t.n12;
	t.n12 = tmp;
}

void ccw(topni &t) {
	// 시계로 7번 = 반시계 1번
	for (int i = 0; i < 7; i++) cw(t);
}

int main() {
	int k, a, b;
	int sum = 0;
	bool stop = false;

	for (int i = 1; i < 5; i++) {
		cin >> T[i].n12 >> T[i].n1 >> T[i].n3 >> T[i].n4;
		cin >> T[i].n6 >> T[i].n7 >> T[i].n9 >> T[i].n10;
	}
	cout << "회전 횟수 : ";
	cin >> k;

	for (int c = 0; c < k; c++) {
		cin >> a >> b;
		for (int i = 1; i < 5; i++) T[i].move = 0;
		T[a].move = b;

		for (int i = 1; i < 4; i++) {
			if (T[i].n3 != T[i + 1].n9) {
				T[i + 1].move = -T[i].move;
			}
		}

		for (int i = 1; i < 5; i++) {
			if (T[i].move == 1) {
				cw(T[i]);
			}
			else if (T[i].move == -1) {
				ccw(T[i]);
			}
		}
	}

	for (int i = 1; i < 5; i++) {
		if (T[i].n12 == '1') {
			sum += i * i;
		}
	}
	cout << sum;
	return 0;
}
