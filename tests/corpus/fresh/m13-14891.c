#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

char tob[4][8];

void move(int n, int way)
{
	int i;
	char cp[8];
	for (i = 0; i < 8; i++) cp[i] = tob[n][i];
	for (i = 0; i < 8; i++) tob[n][i] = cp[(i - way + 8) % 8];
}

int main(void)
{
	int i, j, k, n, way, result = 0;
	int flag[3]; /* 사이사이 극이 다른지 */

	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%c", &tob[i][j]);
	scanf("%d", &k);

	for (j = 0; j < k; j++) {
		int w;
		if (scanf("%d %d", &n, &way) != 2 || n < 1 || n > 4) break;
		n--;
		for (i = 0; i < 3; i++) flag[i] = (tob[i][2] != tob[i + 1][6]);
		move(n, way);
		w = way;
		for (i = n; i < 3 && flag[i]; i++) { w = -w; move(i + 1, w); }
		w = way;
		for (i = n - 1; i >= 0 && flag[i]; i--) { w = -w; move(i, w); }
	}
	for (i = 3; i >= 0; i--) result = result * 2 + (tob[i][0] == '1');
	printf("%d", result);
	//system("pause");
	return 0;
}
