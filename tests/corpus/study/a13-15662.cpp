#include <cstdio>

int T, K;
int a[1002][8];
int p[1002];	//맨 위 위치
int w[1002];

int main() {
	scanf("%d", &T);
	for (int i = 1; i <= T; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &a[i][j]);
	scanf("%d", &K);
	while (K--) {
		int x, y;
		scanf("%d %d", &x, &y);
		for (int i = 1; i <= T; i++) w[i] = 0;
		w[x] = y;
		for (int i = x; i < T; i++) {
			if (a[i][(p[i] + 2) % 8] != a[i + 1][(p[i + 1] + 6) % 8]) w[i + 1] = w[i] * -1;
			else break;
		}
		for (int i = x; i > 1; i--) {
			if (a[i][(p[i] + 6) % 8] != a[i - 1][(p[i - 1] + 2) % 8]) w[i - 1] = w[i] * -1;
			else break;
		}
		for (int i = 1; i <= T; i++) {
			if (w[i] == 1) p[i] = (p[i] - 1) % 8;
			else if (w[i] == -1) p[i] = (p[i] + 1) % 8;
		}
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++) cnt += a[i][p[i]];
	printf("%d\n", cnt);
	return 0;
}
