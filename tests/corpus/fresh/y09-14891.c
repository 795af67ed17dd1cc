#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int tob[6][8];
int flag[6];

void cw(int x) {
	int i, t;
	t = tob[x][7];
	for (i = 7; i > 0; i--)
		tob[x][i] = tob[x][i - 1];
	tob[x][0] = t;
}

void ccw(int x) {
	int i, t;
	t = tob[x][7];
	for (i = 0; i < 7; i++)
		tob[x][i] = tob[x][i + 1];
	tob[x][7] = t;
}

int main(void) {
	int i, j, k, a, b;
	int hap = 0;

	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &tob[i][j]);
	scanf("%d", &k);

	for (i = 0; i < k; i++) {
		scanf("%d %d", &a, &b);
		for (j = 0; j < 6; j++) flag[j] = 0;
		flag[a] = b;

		/* 돌아갈 바퀴 표시 */
		for (j = a; j < 3; j++) {
			if (tob[j][2] != tob[j + 1][6]) flag[j + 1] = -flag[j];
		}
		for (j = a; j > 0; j--) {
			if (tob[j][6] != tob[j - 1][2]) flag[j - 1] = -flag[j];
		}

		for (j = 0; j < 4; j++) {
			if (flag[j] == 1) cw(j);
			if (flag[j] == -1) ccw(j);
		}
	}

	for (i = 0; i < 4; i++) {
		if (tob[i][0] == 1) hap += i + 1;
	}
	printf("%d\n", hap);
	return 0;
}
