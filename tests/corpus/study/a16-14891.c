#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int tob[4][8];

void sigye(int n)
{
	int i, t = tob[n][7];
	for (i = 7; i > 0; i--)
		tob[n][i] = tob[n][i - 1];
	tob[n][0] = t;
}
void bansigye(int n)
{
	int i;
	for (i = 0; i < 7; i++)
		tob[n][i] = tob[n][i + 1];
	tob[n][7] = tob[n][0];
}
int main(void)
{
	int i, j, k, a, b, sum = 0;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%d", &tob[i][j]);
	k = 0;
	scanf("%d", &k);

	for (j = 0; j < k; j++)
	{
		int r[4] = { 0, };
		scanf("%d %d", &a, &b);
		a--;
		r[a] = b;
		for (i = a; i < 3; i++)
			if (tob[i][2] != tob[i + 1][6]) r[i + 1] = -r[i];
		for (i = a; i > 0; i--)
			if (tob[i][6] != tob[i - 1][2]) r[i - 1] = -r[i];

		for (i = 0; i < 4; i++)
		{
			if (r[i] == 1) sigye(i);
			else bansigye(i);
		}
	}
	/* 점수 계산 */
	for (i = 0; i < 4; i++)
		if (tob[i][0] == 1) sum += 1 << i;
	printf("%d", sum);
	return 0;
}
