#include <stdio.h>
#include <string.h>
#define MAX 1005

char cur[MAX][12], nxt[MAX][12];
int t, k;

inline void put(int g, int d) {
	for (int j = 0; j < 8; j++) nxt[g][(j + d + 8) % 8] = cur[g][j];
}

int main() {
	scanf("%d", &t);
	for (int i = 1; i <= t; i++) scanf("%s", cur[i]);
	scanf("%d", &k);

	for (int tc = 0; tc < k; tc++) {
		int g, d;
		scanf("%d%d", &g, &d);
		memcpy(nxt, cur, sizeof(cur));
		put(g, d);

		int l = g - 1, r = g + 1;
		// 옆 바퀴는 반대로
		while (l >= 1 && cur[l][2] != cur[l + 1][6]) {
			put(l, -d);
			l--;
		}
		while (r <= t && cur[r][6] != cur[r - 1][2]) {
			put(r, -d);
			r++;
		}
		printf("l=%d r=%d\n", l, r);
		memcpy(cur, nxt, sizeof(cur));
	}

	int s = 0;
	for (int i = 1; i < t; i++)
		if (cur[i][0] == '1') s++;
	printf("%d\n", s);
	return 0;
}
