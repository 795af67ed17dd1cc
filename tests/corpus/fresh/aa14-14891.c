#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

char top[4][10];
int state[3];
int k;

void right_turn(int n)
{
	int i;
	char t = top[n][7];
	for (i = 7; i >= 1; i--)
	{
		top[n][i] = top[n][i - 1];
	}
	top[n][0] = t;
}

void left_turn(int n)
{
	int i;
	char t;
	for (i = 0; i <= 6; i++)
	{
		top[n][i] = top[n][i + 1];
	}
	top[n][7] = top[n][0];
}

void go(int n, int d)
{
	if (d == 1) right_turn(n);
	else left_turn(n);
}

int main(void)
{
	int i, j, n, d, nd;
	int sum = 0;

	for (i = 0; i < 4; i++)
	{
		for (j = 0; j < 8; j++)
		{
			scanf("%c", &top[i][j]);
		}
	}
	scanf("%d", &k);

	for (i = 0; i < k; i++)
	{
		if (scanf("%d %d", &n, &d) != 2) break;
		n = n - 1;
		/* 극이 다르면 1 */
		for (j = 0; j < 3; j++)
		{
			if (top[j][2] != top[j + 1][6]) state[j] = 1;
			else state[j] = 0;
		}
		if (n < 0 || n > 3) continue;
		go(n, d);
		nd = d;
		for (j = n; j < 3 && state[j] == 1; j++)
		{
			nd = -nd;
			go(j + 1, nd);
		}
		nd = d;
		for (j = n - 1; j >= 0 && state[j] == 1; j--)
		{
			nd = -nd;
			go(j, nd);
		}
	}

	if (top[0][0] == 1) sum = sum + 1;
	if (top[1][0] == 1) sum = sum + 2;
	if (top[2][0] == 1) sum = sum + 4;
	if (top[3][0] == 1) sum = sum + 8;
	printf("%d", sum);
	return 0;
}
