#include <stdio.h>
#include <deque>
using namespace std;

deque<int> mg[4];
int T, K, rot[4], visit[4];

void dbg() {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) printf("%d ", mg[i][j]);
		printf("\n");
	}
}
int main() {
	scanf("%d", &T);
	for (int tc = 1; tc <= T; tc++) {
		scanf("%d", &K);
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				int x; scanf("%d", &x);
				mg[i].push_back(x);
			}
		}
		while (K--) {
			int n, d; scanf("%d %d", &n, &d); n--;
			rot[0] = rot[1] = rot[2] = rot[3] = 0;
			rot[n] = d;
			for (int i = n; i < 3; i++) if (mg[i][2] ^ mg[i + 1][6]) rot[i + 1] = -rot[i];
			for (int i = n; i > 0; i--) if (mg[i][6] ^ mg[i - 1][2]) rot[i - 1] = -rot[i];
			for (int i = 0; i < 4; i++) {
				if (rot[i] == 1) { // 시계: 앞에꺼 뒤로
					mg[i].push_back(mg[i].front()); mg[i].pop_front();
				}
				if (rot[i] == -1) {
					mg[i].push_front(mg[i].back()); mg[i].pop_back();
				}
			}
		}
		dbg(); // 왜 2번부터 안맞지
		int sum = 0;
		for (int i = 0; i < 4; i++) sum += mg[i][0] << i;
		printf("#%d %d\n", tc, sum);
	}
}
