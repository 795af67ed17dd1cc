#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int gear[4][8];
int top[4]; //12시 방향 위치만 기억한다 (배열 안돌려도 됨!)

int R(int g) { return gear[g][(top[g] + 2) % 8]; }
int L(int g) { return gear[g][(top[g] + 6) % 8]; }

/*
void rot(int g){
	int t = gear[g][7];
	for(int i=7;i>0;i--) gear[g][i]=gear[g][i-1];
	gear[g][0]=t;
}
*/

int main(void)
{
	int i, j, k, n, d;
	//freopen("input.txt", "r", stdin);
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &gear[i][j]);
	scanf("%d", &k);
	for (i = 0; i < k; i++)
	{
		int mv[4] = { 0, };
		scanf("%d %d", &n, &d);
		n--;
		mv[n] = d;
		for (j = n + 1; j < 4; j++)
			if (R(j - 1) != L(j)) mv[j] = -mv[j - 1];
		for (j = n - 1; j >= 0; j--)
			if (R(j) != L(j + 1)) mv[j] = -mv[j + 1];

		for (j = 0; j < 4; j++)
			top[j] = (top[j] + mv[j] + 8) % 8;
		//printf("%d %d %d %d\n", top[0], top[1], top[2], top[3]);
	}
	int sum = 0;
	for (i = 0; i < 4; i++)
	{
		if (gear[i][top[i]]) sum += 2 ^ i; //S극이면 1,2,4,8점
	}
	printf("%d\n", sum);
	return 0;
}
