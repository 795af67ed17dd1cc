#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

char tob[5][10];
int bang[5];
int i, k, cnt;

void right_turn(int n)
{
	char temp = tob[n][7];
	for (i = 0; i < 7; i++)
		tob[n][i + 1] = tob[n][i];
	tob[n][0] = temp;
}

void left_turn(int n)
{
	char temp = tob[n][0];
	for (i = 0; i < 7; i++)
		tob[n][i] = tob[n][i + 1];
	tob[n][7] = temp;
}

int main(void)
{
	int a, b, sum = 0, p = 1;

	for (i = 1; i <= 4; i++)
		scanf("%s", tob[i]);
	scanf("%d", &k);

	for (cnt = 0; cnt < k; cnt++)
	{
		scanf("%d %d", &a, &b);
		for (i = 1; i <= 4; i++) bang[i] = 0;
		bang[a] = b;

		/* 오른쪽 */
		for (i = a; i < 4 && tob[i][2] != tob[i + 1][6]; i++)
			bang[i + 1] = bang[i] * -1;
		/* 왼쪽 */
		for (i = a; i > 1 && tob[i][6] != tob[i - 1][2]; i--)
			bang[i - 1] = bang[i] * -1;

		for (i = 1; i <= 4; i++)
		{
			if (bang[i] == 1) right_turn(i);
			else if (bang[i] == -1) left_turn(i);
		}
	}

	for (i = 1; i <= 4; i++)
	{
		if (tob[i][0]) sum = sum + p;
		p = p * 2;
	}
	printf("%d", sum);
	return 0;
}
