#include <stdio.h>

#define N_POLE 0
#define S_POLE 1

int T, K;
int mag[4][8];
int backup[4][8];
int order[200][2];

void input() {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) {
			scanf("%d", &mag[i][j]);
		}
	}
	scanf("%d", &K);
	for (int i = 0; i < K; i++) {
		scanf("%d %d", &order[i][0], &order[i][1]);
	}
}

void copyMap() {
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 8; j++)
			backup[i][j] = mag[i][j];
}

void turn(int n, int d) {
	for (int j = 0; j < 8; j++) {
		int nj = j + d;
		if (nj > 7) nj = 0;
		if (nj < 0) nj = 7;
		mag[n][nj] = backup[n][j];
	}
}

void go(int n, int d, int prev) {
	if (n < 0 || n > 3) return;
	turn(n, d);
	if (n + 1 != prev && n + 1 < 4) {
		if (backup[n][2] + backup[n + 1][6] == 1) go(n + 1, -d, n);
	}
	if (n - 1 != prev && n - 1 >= 0) {
		if (backup[n][6] + backup[n - 1][2] == 1) go(n - 1, -d, n);
	}
}

int getScore() {
	int s = 0;
	for (int i = 0; i < 4; i++) {
		if (mag[i][0] == N_POLE) s += (1 << i);
	}
	return s;
}

int main() {
	//freopen("sample_input.txt", "r", stdin);
	setbuf(stdout, NULL);
	scanf("%d", &T);
	for (int tc = 1; tc <= T; tc++) {
		input();
		for (int i = 0; i < K; i++) {
			copyMap();
			go(order[i][0] - 1, order[i][1], -5);
		}
		printf("#%d %d\n", tc, getScore());
	}
	return 0;
}
