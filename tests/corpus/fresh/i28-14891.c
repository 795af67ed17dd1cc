#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int a[4][8];

void right(int n) { //시계방향
	int i, t = a[n][7];
	for (i = 7; i > 0; i--) a[n][i] = a[n][i - 1];
	a[n][0] = t;
}
void left(int n) { //반시계방향
	int i, t;
	for (i = 0; i < 7; i++) a[n][i] = a[n][i + 1];
	a[n][7] = a[n][0];
}

int main() {
	int i, j, k, n, d, sum = 0, cnt;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &a[i][j]);
	scanf("%d", &k);
	for (j = 0; j < k; j++) {
		int b[4] = { 0, };
		scanf("%d %d", &n, &d);
		b[n - 1] = d;
		for (i = n - 1; i < 3; i++)
			if (a[i][2] + a[i + 1][6] == 1) b[i + 1] = -b[i];
		for (i = n - 1; i > 0; i--)
			if (a[i][6] + a[i - 1][2] == 1) b[i - 1] = -b[i];
		for (i = 0; i < 4; i++) {
			if (b[i] == 1) right(i);
			if (b[i] == -1) left(i);
		}
		//printf("%d %d %d %d\n", b[0], b[1], b[2], b[3]);
	}
	if (a[0][0] == 1) sum += 1;
	else if (a[1][0] == 1) sum += 2;
	else if (a[2][0] == 1) sum += 4;
	else if (a[3][0] == 1) sum += 8;
	printf("%d", sum);
	return 0;
}
