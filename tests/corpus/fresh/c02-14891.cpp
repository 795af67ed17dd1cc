#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#include <cstring>

int wheel[5][8];
bool visited[5];
int K;

void sigye(int n)
{
	int tmp = wheel[n][7];
	for (int i = 0; i < 7; i++)
		wheel[n][i + 1] = wheel[n][i];
	wheel[n][0] = tmp;
}

void bansigye(int n)
{
	int tmp = wheel[n][0];
	for (int i = 0; i < 7; i++)
		wheel[n][i] = wheel[n][i + 1];
	wheel[n][7] = tmp;
}

void dfs(int n, int dir)
{
	visited[n] = true;
	if (n > 1 && !visited[n - 1] && wheel[n][6] != wheel[n - 1][2])
		dfs(n - 1, -dir);
	if (n < 4 && !visited[n + 1] && wheel[n][2] != wheel[n + 1][6])
		dfs(n + 1, -dir);

	//다 보고 나서 돌린다
	if (dir == 1) sigye(n);
	else bansigye(n);
}

int main()
{
	//freopen("input.txt", "r", stdin);
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &wheel[i][j]);

	scanf("%d", &K);
	while (K--) {
		int a, b;
		scanf("%d %d", &a, &b);
		dfs(a, b);
	}

	int ans = 0;
	for (int i = 1; i <= 4; i++)
		if (wheel[i][0]) ans += 1 << (i - 1);
	printf("%d\n", ans);
	return 0;
}
