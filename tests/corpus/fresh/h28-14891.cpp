#include <stdio.h>
#include <string.h>

char cur[6][10], nxt[6][10];
int K;

void apply(int n, int d) {
	for (int j = 1; j <= 8; j++) {
		int to = j + d;
		if (to == 9) to = 1;
		if (to == 0) to = 8;
		nxt[n][to] = cur[n][j];
	}
}

int main() {
	for (int i = 1; i <= 4; i++) scanf("%s", cur[i] + 1);
	scanf("%d", &K);
	while (K--) {
		int n, d;
		scanf("%d%d", &n, &d);
		memcpy(nxt, cur, sizeof(cur));
		apply(n, d);
		// 3시 = 3번, 9시 = 7번
		for (int i = n + 1; i <= 4; i++) {
			if (cur[i - 1][3] == cur[i][7]) break;
			apply(i, (i - n) % 2 ? -d : d);
		}
		for (int i = n - 1; i >= 0; i--) {
			if (cur[i + 1][7] != cur[i][3])
				if (i >= 1) apply(i, (n - i) % 2 ? -d : d);
			else
				break;
		}
		memcpy(cur, nxt, sizeof(cur));
	}
	int sum = 0;
	for (int i = 1, w = 1; i <= 4; i++, w *= 2)
		if (cur[i][1] == '1') sum += w;
	printf("%d\n", sum);
	return 0;
}
