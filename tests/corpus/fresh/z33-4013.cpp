#include <iostream>
#include <cstring>
#define LEFT 6
#define RIGHT 2
using namespace std;

int map[4][8];
int old[4][8];

void turn(int n, int d) {
	for (int j = 0; j < 8; j++)
		map[n][(j + d + 8) % 8] = old[n][j];
}

int main() {
	int T;
	cin >> T;
	for (int tc = 1; tc <= T; tc++) {
		int K;
		cin >> K;
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 8; j++)
				cin >> map[i][j];

		for (int k = 0; k < K; k++) {
			int n, d;
			cin >> n >> d;
			n -= 1;
			memcpy(old, map, 4 * 8); // 돌리기 전 상태 저장

			turn(n, d);
			int nd = d;
			for (int i = n + 1; i < 4; i++) {
				if (old[i - 1][RIGHT] == old[i][LEFT]) break;
				nd *= -1;
				turn(i, nd);
			}
			nd = d;
			for (int i = n - 1; i >= 0; i--) {
				if (old[i][RIGHT] == old[i + 1][LEFT]) break;
				nd *= -1;
				turn(i, nd);
			}
		}

		int sum = 0;
		for (int i = 0; i < 4; i++)
			if (map[i][0]) sum += 1 << i;
		cout << "#" << tc << " " << sum << "\n";
	}
}
