#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int g[4][8];

void swap(int a, int b) {
	int t = a; a = b; b = t;
}

// 한 칸씩 자리 바꿔서 밀기
void mil(int* p, int d) {
	int i;
	if (d == 1)
		for (i = 7; i > 0; i--) swap(p[i], p[i - 1]);
	if (d == -1)
		for (i = 0; i < 7; i++) swap(p[i], p[i + 1]);
}

int main(void) {
	int i, j, k, n, d, hap = 0;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &g[i][j]);
	scanf("%d", &k);
	for (j = 0; j < k; j++) {
		int flag[4] = { 0, };
		scanf("%d %d", &n, &d);
		flag[n - 1] = d;
		for (i = n - 1; i > 0; i--) {
			if (g[i][6] != g[i - 1][2])
				flag[i - 1] = -flag[i];
		}
		for (i = n - 1; i < 3; i++) {
			if (g[i][2] != g[i + 1][6]);
				flag[i + 1] = -flag[i];
		}
		for (i = 0; i < 4; i++) mil(g[i], flag[i]);
		//printf("%d %d %d %d\n", flag[0], flag[1], flag[2], flag[3]);
	}
	for (i = 0; i < 4; i++) hap += g[i][0] * (1 << i);
	printf("%d", hap);
	return 0;
}
