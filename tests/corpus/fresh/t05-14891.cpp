#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int w[4][8];
int head[4]; //12시 위치만 기억하기

int R(int n) { return w[n][(head[n] + 2) % 8]; }
int L(int n) { return w[n][(head[n] + 6) % 8]; }

int main(void) {
	int i, j, k, n, d;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &w[i][j]);
	scanf("%d", &k);
	for (i = 0; i < k; i++) {
		int mv[4] = { 0 };
		scanf("%d %d", &n, &d);
		n--;
		mv[n] = d;
		for (j = n + 1; j < 4; j++) {
			if (R(j - 1) != L(j)) mv[j] = mv[j - 1] * -1;
		}
		for (j = n - 1; j >= 0; j--) {
			if (R(j) != L(j + 1)) mv[j] = mv[j + 1] * -1;
		}
		// 시계면 하나 앞에꺼가 12시로 옴
		for (j = 0; j < 4; j++) {
			head[j] = (head[j] - mv[j]) % 8;
		}
		//printf("%d %d %d %d\n", mv[0], mv[1], mv[2], mv[3]);
	}
	printf("%d\n", w[0][head[0]] + w[1][head[1]] * 2 + w[2][head[2]] * 4 + w[3][head[3]] * 8);
	return 0;
}
