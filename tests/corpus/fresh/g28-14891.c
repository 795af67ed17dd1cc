#include <stdio.h>

int arr[4][8];
int i, j, k;

void hoejeon(int *p, int d)
{
	int tmp;
	if (d == 1) {
		tmp = p[7];
		for (j = 7; j > 0; j--) p[j] = p[j - 1];
		p[0] = tmp;
	}
	else if (d == -1) {
		tmp = p[0];
		for (i = 0; i < 7; i++) p[i] = p[i + 1];
		p[7] = tmp;
	}
}

int main(void)
{
	int n, d, hap = 0;

	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &arr[i][j]);
	scanf("%d", &k);

	while (k--) {
		int f[4] = { 0 };
		scanf("%d %d", &n, &d);
		f[n - 1] = d;
		/* 3번째 톱니와 7번째 톱니가 맞닿음 */
		for (i = n - 1; i < 3; i++)
			if (arr[i][3] != arr[i + 1][7]) f[i + 1] = -f[i];
		for (i = n - 1; i > 0; i--)
			if (arr[i][7] != arr[i - 1][3]) f[i - 1] = -f[i];
		for (i = 0; i < 4; i++)
			hoejeon(arr[i], f[i]);
	}

	for (i = 0; i < 4; i++)
		if (arr[i][0] == 1) hap += 1 << i;
	printf("%d\n", hap);
	return 0;
}
