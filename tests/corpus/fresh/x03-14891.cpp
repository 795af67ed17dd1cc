#include <stdio.h>
#include <string.h>

int tob[5][8];
int head[5]; // 12시 위치
int mv[5];
int K;

int L(int n) { return tob[n][(head[n] + 6) % 8]; }
int R(int n) { return tob[n][(head[n] + 2) % 8]; }

/*
void show() {
	for (int i = 1; i <= 4; i++) printf("%d ", head[i]);
	printf("\n");
}
*/

int main(void)
{
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &tob[i][j]);
	scanf("%d", &K);

	for (int q = 0; q < K; q++)
	{
		int a, b;
		scanf("%d %d", &a, &b);
		memset(mv, 0, sizeof(mv));
		mv[a] = b;

		int p = a;
		while (p > 1 && L(p) != R(p - 1)) {
			mv[p - 1] = mv[p] * -1;
			p--;
		}
		p = a;
		while (p < 4 && R(p) != L(p + 1)) {
			mv[p + 1] = mv[p] * -1;
			p++;
		}

		// 배열 안돌리고 인덱스만 옮기기
		for (int i = 1; i <= 4; i++) {
			if (mv[i] == 1) head[i] = (head[i] - 1) % 8;
			else if (mv[i] == -1) head[i] = (head[i] + 1) % 8;
		}
		//show();
	}

	int sum = 0, w = 1;
	for (int i = 1; i <= 4; i++) {
		if (tob[i][head[i]] == 1) sum += w;
		w *= 2;
	}
	printf("%d\n", sum);
	return 0;
}
