#include <cstdio>
// 14891 코드 재활용
int T, K;
int a[1002][8];
int rot[1002];

void shift(int n, int d)
{
	int t[8];
	for (int i = 0; i < 8; i++) t[i] = a[n][i];
	for (int i = 0; i < 8; i++) a[n][(i + 8 + d) % 8] = t[i];
}

int main()
{
	scanf("%d", &T);
	for (int i = 1; i <= T; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &a[i][j]);
	scanf("%d", &K);
	for (int z = 0; z < K; z++)
	{
		int n, d;
		scanf("%d %d", &n, &d);
		rot[n] = d;
		for (int i = n; i > 1; i--)
		{
			if (a[i][6] == a[i - 1][2]) break;
			rot[i - 1] = rot[i] * -1;
		}
		for (int i = n; i < 4; i++)
		{
			if (a[i][2] == a[i + 1][6]) break;
			rot[i + 1] = rot[i] * -1;
		}
		for (int i = 1; i <= T; i++)
			if (rot[i]) shift(i, rot[i]);
	}
	unsigned res = 0, p = 1;
	for (int i = 1; i <= T; i++)
	{
		if (a[i][0]) res += p;
		p *= 2;
	}
	printf("%u\n", res);
}
