#include <stdio.h>
#include <string.h>

char t[4][8];

void rotate(int n, int d)
{
	int i;
	int len = strlen(t[n]);
	char c;
	if (d == 1) {
		c = t[n][len - 1];
		for (i = len - 1; i > 0; i--) t[n][i] = t[n][i - 1];
		t[n][0] = c;
	}
	if (d == -1) {
		c = t[n][0];
		for (i = 0; i < len - 1; i++) t[n][i] = t[n][i + 1];
		t[n][len - 1] = c;
	}
}

int main(void)
{
	int i, j, k, n, d;
	int sum = 0, p = 1;

	for (i = 0; i < 4; i++)
		scanf("%s", t[i]);
	scanf("%d", &k);

	for (i = 0; i < k; i++) {
		int way[4] = { 0 };
		scanf("%d %d", &n, &d);
		way[n - 1] = d;
		for (j = n - 1; j > 0; j--) {
			if (t[j][6] == t[j - 1][2])
				break;
			way[j - 1] = -way[j];
		}
		for (j = n - 1; j < 3; j++) {
			if (t[j][2] == t[j + 1][6]);
				break;
			way[j + 1] = -way[j];
		}
		for (j = 0; j < 4; j++) rotate(j, way[j]);
	}

	for (i = 0; i < 4; i++) {
		if (t[i][0] == 1) sum += p;
		p *= 2;
	}
	printf("%d", sum);
	return 0;
}
