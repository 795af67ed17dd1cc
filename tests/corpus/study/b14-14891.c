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
	int i, t = tob[n][0];
	for (i = 0; i < 6; i++)
		tob[n][i] = tob[n][i + 1];
	tob[n][7] = t;
}

int main(void)
{
	int i, j, k, num, bang, hap = 0;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &tob[i][j]);
	scanf("%d", &k);
	for (i = 0; i < k; i++)
	{
		int go[4] = { 0 };
		scanf("%d %d", &num, &bang);
		num--;
		go[num] = bang;
		for (j = num; j > 0 && tob[j][6] != tob[j - 1][2]; j--)
		{
			bang = -bang;
			go[j - 1] = bang;
		}
		for (j = num; j < 3 && tob[j][2] != tob[j + 1][6]; j++)
		{
			bang = -bang;
			go[j + 1] = bang;
		}
		for (j = 0; j < 4; j++)
		{
			if (go[j] == 1) sigye(j);
			if (go[j] == -1) bansigye(j);
		}
	}
	if (tob[0][0]) hap += 1;
	if (tob[1][0]) hap += 2;
	if (tob[2][0]) hap += 4;
	if (tob[3][0]) hap += 8;
	printf("%d", hap);
	return 0;
}
