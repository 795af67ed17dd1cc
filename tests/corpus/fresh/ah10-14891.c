#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
/* 새내기 C반 도전문제 */

char t[4][10];

void cw(char *p)
{
	char tmp = p[7];
	for (int i = 0; i < 7; i++)
		p[i + 1] = p[i];
	p[0] = tmp;
}

void ccw(char *p)
{
	char tmp = p[0];
	for (int i = 0; i < 7; i++)
		p[i] = p[i + 1];
	p[7] = tmp;
}

int main(void)
{
	int k, n, d, i, hap = 0, gop = 1;
	for (i = 0; i < 4; i++) scanf("%s", t[i]);
	scanf("%d", &k);
	while (k > 0) {
		int mv[4] = { 0 };
		scanf("%d %d", &n, &d);
		mv[n - 1] = d;
		for (i = n - 2; i >= 0; i--)
			if (t[i][2] != t[i + 1][6]) mv[i] = -mv[i + 1];
		for (i = n; i < 4; i++)
			if (t[i][6] != t[i - 1][2]) mv[i] = mv[i - 1];
		for (i = 0; i < 4; i++) {
			if (mv[i] == 1) cw(t[i]);
			if (mv[i] == -1) ccw(t[i]);
		}
		k--;
	}
	for (i = 0; i < 4; i++) {
		if (t[i][0] == 1) hap += gop;
		gop *= 2;
	}
	printf("%d", hap);
	return 0;
}
