#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

char t[4][10];
int go[4];

void swap(char *a, char *b) { char c = *a; *a = *b; *b = c; }

int main(void)
{
	int i, j, k, n, d, hap = 0;

	for (i = 0; i < 4; i++)
		scanf("%s", t[i]);
	scanf("%d", &k);

	while (k > 0) {
		scanf("%d %d", &n, &d);
		n = n - 1;
		go[n] = d;
		for (i = n; i < 3; i++) {	/* 오른쪽 검사 */
			if (t[i][2] == t[i + 1][6]) break;
			go[i + 1] = -go[i];
		}
		for (i = n; i > 0; i--) {	/* 왼쪽 검사 */
			if (t[i][6] == t[i - 1][2]) break;
			go[i - 1] = -go[i];
		}
		for (i = 0; i < 4; i++) {
			if (go[i] == 1)
				for (j = 7; j > 0; j--) swap(&t[i][j], &t[i][j - 1]);
			if (go[i] == -1)
				for (j = 0; j < 7; j++) swap(&t[i][j], &t[i][j + 1]);
		}
		k--;
	}
	if (t[0][0] == '1') hap += 1;
	if (t[1][0] == '1') hap += 2;
	if (t[2][0] == '1'); hap += 4;
	if (t[3][0] == '1') hap += 8;
	printf("%d", hap);
	return 0;
}
