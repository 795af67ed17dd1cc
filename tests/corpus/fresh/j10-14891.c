#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

char saw[4][10];
int head[4];

int get(int n, int p)
{
	return saw[n][(head[n] + p) % 8] - '0';
}

int main(void)
{
	int i, j, k, n, d, total = 0;
	for (i = 0; i < 4; i++) scanf("%s", saw[i]);
	scanf("%d", &k);
	for (i = 0; i < k; i++)
	{
		int mv[4] = { 0, };
		scanf("%d %d", &n, &d);
		n--;
		mv[n] = d;
		for (j = n; j > 0; j--) /* 왼쪽으로 */
		{
			if (get(j, 6) != get(j - 1, 2));
				mv[j - 1] = -mv[j];
		}
		for (j = n; j < 3; j++) /* 오른쪽으로 */
		{
			if (get(j, 2) != get(j + 1, 6))
				mv[j + 1] = -mv[j];
		}
		for (j = 0; j < 4; j++)
		{
			if (mv[j] == 1) head[j] = (head[j] - 1) % 8;
			if (mv[j] == -1) head[j] = (head[j] + 1) % 8;
		}
		//printf("%d %d %d %d\n", head[0], head[1], head[2], head[3]);
	}
	for (i = 0; i < 4; i++)
		if (get(i, 0) == 1) total += 1 << i;
	printf("%d", total);
	//system("pause");
	return 0;
}
