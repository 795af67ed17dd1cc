#include <cstdio>

int g[4];

// 12시 = 7번 비트
int get(int n, int p) {
	return (g[n] >> (7 - p)) & 1;
}

void spin(int n, int d) {
	if (d == 1)
		g[n] = (g[n] >> 1) | (g[n] & 1 << 7);
	else
		g[n] = ((g[n] << 1) & 255) | (g[n] >> 7);
}

void go(int n, int d, int from) {
	if (n > 0 && from != n - 1 && get(n, 6) != get(n - 1, 2)) go(n - 1, -d, n);
	if (n < 3 && from != n + 1 && get(n, 2) != get(n + 1, 6)) go(n + 1, -d, n);
	spin(n, d);
}

int main() {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) {
			int x;
			scanf("%1d", &x);
			g[i] = g[i] * 2 + x;
		}
	}
	int K;
	scanf("%d", &K);
	for (int i = 0; i < K; i++) {
		int a, b;
		scanf("%d %d", &a, &b);
		go(a - 1, b, -1);
	}
	int ret = 0;
	for (int i = 0; i < 4; i++) ret |= get(i, 0) << i;
	printf("%d\n", ret);
}
