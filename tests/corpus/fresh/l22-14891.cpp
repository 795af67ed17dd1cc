#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int a[5][8];
int K;

void dol(int n, int d) {
	int b[8];
	for (int i = 0; i < 8; i++) b[i] = a[n][i];
	if (d = 1) {
		for (int i = 0; i < 8; i++) a[n][(i + 1) % 8] = b[i];
	}
	else {
		for (int i = 0; i < 8; i++) a[n][i] = b[(i + 1) % 8];
	}
}
void goLeft(int n, int d) {
	if (n < 1) return;
	if (a[n][2] != a[n + 1][6]) { goLeft(n - 1, -d); dol(n, d); }
}
void goRight(int n, int d) {
	if (n > 4) return;
	if (a[n][6] != a[n - 1][2]) { goRight(n + 1, -d); dol(n, d); }
}

int main(void) {
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &a[i][j]);
	scanf("%d", &K);
	for (int i = 0; i < K; i++) {
		int n, d;
		scanf("%d %d", &n, &d);
		dol(n, d); //본인
		goLeft(n - 1, -d); //왼
		goRight(n + 1, -d); //오
		printf("%d번째: %d %d %d %d\n", i, a[1][0], a[2][0], a[3][0], a[4][0]);
	}
	printf("%d", a[1][0] * 1 + a[2][0] * 2 + a[3][0] * 4 + a[4][0] * 8);
	return 0;
}
