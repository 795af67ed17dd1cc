// 알고리즘 소모임 5회차
// 배열 안 돌리고 12시 위치만 기억하기 (선배 힌트)
#include <cstdio>
int w[5][8];
int twelve[5];

int tooth(int g, int off) {
	return w[g][(twelve[g] + off) % 8];
}

void go(int g, int d, int from) {
	if (g > 1 && from != g - 1 && tooth(g, 6) != tooth(g - 1, 2)) go(g - 1, -d, g);
	if (g < 4 && from != g + 1 && tooth(g, 2) != tooth(g + 1, 6)) go(g + 1, -d, g);
	twelve[g] = (twelve[g] - d) % 8;
}

int main() {
	//freopen("input.txt", "r", stdin);
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &w[i][j]);
	int k;
	scanf("%d", &k);
	while (k--) {
		int a, b;
		scanf("%d %d", &a, &b);
		go(a, b, -1);
	}
	int res = 0;
	for (int i = 4; i >= 1; i--) res = res * 2 + tooth(i, 0);
	printf("%d\n", res);
}
