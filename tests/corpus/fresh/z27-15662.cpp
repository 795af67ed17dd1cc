#include <stdio.h>

int T, K;
int a[1002][8];
int head[1002];
int mv[1002];

int main()
{
	scanf("%d", &T);
	for (int i = 1; i <= T; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &a[i][j]);

	scanf("%d", &K);
	for (int q = 0; q < K; q++) {
		int x, d;
		scanf("%d %d", &x, &d);
		for (int i = 1; i <= T; i++) mv[i] = 0;
		mv[x] = d;

		for (int i = x; i < T; i++) {
			if (a[i][(head[i] + 2) % 8] != a[i + 1][(head[i + 1] + 6) % 8]) mv[i + 1] = -mv[i];
			else break;
		}
		for (int i = x; i > 1; i--) {
			if (a[i][(head[i] + 6) % 8] != a[i - 1][(head[i - 1] + 2) % 8]) mv[i - 1] = -mv[i];
			else break;
		}
		// 배열은 그대로 두고 12시 인덱스만 이동
		for (int i = 1; i <= T; i++)
			head[i] = (head[i] - mv[i]) % 8;
	}

	int cnt = 0;
	for (int i = 1; i <= T; i++)
		cnt += a[i][0];
	printf("%d\n", cnt);
	return 0;
}
