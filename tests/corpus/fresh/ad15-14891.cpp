#include <cstdio>

// 비트마스킹 처음 써봄
int g[4];

int spin(int x, int d) {
	if (d == 1) return (x >> 1) | ((x & 1) << 7);
	if (d == -1) return (x << 1) | ((x >> 7) & 1);
	return x;
}

bool dareum(int a, int b) { // a가 왼쪽
	return (g[a] & 32) != (g[b] & 2);
}

int main() {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) {
			int x;
			scanf("%1d", &x);
			g[i] = g[i] * 2 + x;
		}
	}
	int k;
	scanf("%d", &k);
	for (; k > 0; k--) {
		int n, d, r[4] = {};
		scanf("%d %d", &n, &d);
		r[--n] = d;
		for (int i = n; i < 3 && dareum(i, i + 1); i++) r[i + 1] = -r[i];
		for (int i = n; i > 0 && dareum(i - 1, i); i--) r[i - 1] = -r[i];
		for (int i = 0; i < 4; i++) g[i] = spin(g[i], r[i]);
		//printf("%d %d %d %d\n", g[0], g[1], g[2], g[3]);
	}
	int ans = 0;
	for (int i = 0; i < 4; i++)
		ans += (g[i] & 1) << i;
	printf("%d", ans);
}
