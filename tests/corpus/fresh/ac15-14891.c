#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

char gear[4][10];
int flag[4]; // 1 시계, -1 반시계, 0 정지

void shift(char *p, int how)
{
	int i;
	char keep;
	switch (how)
	{
	case 1:
		keep = p[7];
		for (i = 7; i >= 1; i--)
			p[i] = p[i - 1];
		p[0] = keep;
	case -1:
		keep = p[0];
		for (i = 0; i <= 6; i++)
			p[i] = p[i + 1];
		p[7] = keep;
	}
}

int main(void)
{
	int i, j, K;
	int num, dir;
	int total = 0, gob = 1;
	//int test = 0;

	for (i = 0; i < 4; i++)
		scanf("%s", gear[i]);
	scanf("%d", &K);

	for (i = 0; i < K; i++)
	{
		scanf("%d %d", &num, &dir);
		num = num - 1;
		flag[num] = dir;

		j = num;
		while (j != 3 && gear[j][2] != gear[j + 1][6])
		{
			flag[j + 1] = flag[j] * -1;
			j++;
		}
		j = num;
		while (j != 0 && gear[j][6] != gear[j - 1][2])
		{
			flag[j - 1] = flag[j] * -1;
			j--;
		}

		for (j = 0; j < 4; j++)
		{
			shift(gear[j], flag[j]);
			//printf("%s\n", gear[j]);
		}
	}

	for (i = 0; i < 4; i++)
	{
		if (gear[i][0] == '1')
			total += gob;
		gob *= 2;
	}
	printf("%d", total);
	//system("pause");
	return 0;
}
