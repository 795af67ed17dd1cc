// BOJ 14891 비트마스킹 연습 (B형 대비)
#include <cstdio>

int g[5];

// 12시 = 7번 비트
int tooth(int n, int i) { return (g[n] >> (7 - i)) & 1; }

void dolly(int n, int d) {
	if (d == 1) g[n] = (g[n] >> 1) | ((g[n] & 1) << 7);
	else g[n] = ((g[n] << 1) & 255) | (g[n] & 128);
}

void dfs(int n, int d, int from) {
	if (n > 1 && from != n - 1 && tooth(n, 6) != tooth(n - 1, 2)) dfs(n - 1, -d, n);
	if (n < 4 && from != n + 1 && tooth(n, 2) != tooth(n + 1, 6)) dfs(n + 1, -d, n);
	dolly(n, d);
}

int main() {
	//freopen("input.txt", "r", stdin);
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++) {
			int x;
			scanf("%1d", &x);
			g[i] = g[i] * 2 + x;
		}
	int K;
	scanf("%d", &K);
	while (K--) {
		int a, b;
		scanf("%d %d", &a, &b);
		dfs(a, b, -1);
	}
	int ret = 0;
	for (int i = 1; i <= 4; i++) ret |= tooth(i, 0) << (i - 1);
	printf("%d\n", ret);
	return 0;
}
