#include <iostream>
using namespace std;

int map[4][8];
int K;

void print() {
	for (int y = 0; y < 4; y++) {
		for (int x = 0; x < 8; x++) cout << map[y][x];
		cout << endl;
	}
}

void run(int y, int dir) {
	int temp[8];
	for (int x = 0; x < 8; x++) temp[(x + dir + 8) % 8] = map[y][x];
	for (int x = 0; x < 8; x++) map[y][x] = temp[x];
}

int main() {
	for (int y = 0; y < 4; y++)
		for (int x = 0; x < 8; x++)
			cin >> map[y][x];
	cin >> K;

	for (int t = 0; t < K; t++) {
		int no, dir;
		cin >> no >> dir;
		no--;
		run(no, dir);
		// 양옆
		if (no != 0 && map[no][6] != map[no - 1][2]) run(no - 1, -dir);
		if (no != 3 && map[no][2] != map[no + 1][6]) run(no + 1, -dir);
		//print();
	}

	int sum = 0;
	for (int y = 0; y < 4; y++)
		if (map[y][0] == 1) sum += y + 1;
	cout << sum;
	return 0;
}
