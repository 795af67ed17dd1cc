#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

char tb[4][9];
int i, k, n, d;

void turn(char *p, int dir)
{
	char buf[8];
	for (i = 0; i < 8; i++) buf[(i + dir + 8) % 8] = *(p + i);
	for (i = 0; i < 8; i++) *(p + i) = buf[i];
}

int main(void)
{
	int sum = 0;
	for (i = 0; i < 4; i++) scanf("%s", tb[i]);
	scanf("%d", &k);
	while (k--) {
		int flag[4] = { 0 };
		scanf("%d %d", &n, &d);
		flag[n - 1] = d;
		/* 돌 놈 먼저 표시 */
		for (i = n; i < 4; i++)
			if (tb[i - 1][2] != tb[i][6]) flag[i] = -flag[i - 1];
		for (i = n - 2; i >= 0; i--)
			if (tb[i][2] != tb[i + 1][6]) flag[i] = -flag[i + 1];
		//printf("%d %d %d %d\n", flag[0], flag[1], flag[2], flag[3]);
		for (i = 0; i < 4; i++)
			if (flag[i]) turn(tb[i], flag[i]);
	}
	for (i = 0; i < 4; i++) sum += (tb[i][0] - 48) << i;
	printf("%d\n", sum);
	return 0;
}
