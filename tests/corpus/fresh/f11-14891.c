#include <stdio.h>

int w[5][8];
int head[5];

int get(int n, int p) { return w[n][(head[n] + p) % 8]; }

int main(void)
{
	int i, j, k, n, d;
	for (i = 1; i <= 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &w[i][j]);
	scanf("%d", &k);
	while (k--) {
		int mv[5] = { 0, };
		scanf("%d %d", &n, &d);
		mv[n] = d;
		/* 좌측 */
		for (i = n - 1; i > 1; i--)
			if (get(i, 2) != get(i + 1, 6)) mv[i] = -mv[i + 1];
		/* 우측 */
		for (i = n + 1; i <= 4; i++)
			if (get(i, 6) != get(i - 1, 2)) mv[i] = -mv[i - 1];
		for (i = 1; i <= 4; i++)
			head[i] = (head[i] - mv[i] + 8) % 8;
	}
	printf("%d\n", get(1, 0) + get(2, 0) * 2 + get(3, 0) * 3 + get(4, 0) * 8);
	return 0;
}
