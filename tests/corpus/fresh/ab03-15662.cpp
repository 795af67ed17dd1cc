#include <stdio.h>
#include <string.h>
// 톱니바퀴(2)
// 진짜로 돌리지 말고 12시 위치만 기억하기

char s[1005][10];
int top[1005];
int T, K, tmp;

char tooth(int g, int p)
{
	return s[g][(top[g] + p) % 8];
}

int main()
{
	//freopen("input.txt", "r", stdin);
	scanf("%d", &T);
	for (int i = 1; i <= T; i++) scanf("%s", s[i]);
	scanf("%d", &K);
	while (K--)
	{
		int a, b;
		scanf("%d %d", &a, &b);
		int lo = a, hi = a;
		while (lo > 1 && tooth(lo, 6) != tooth(lo - 1, 2)) lo--;
		while (hi < T && tooth(hi, 2) != tooth(hi + 1, 6)) hi++;
		//printf("%d ~ %d\n", lo, hi);
		if ((a - lo) % 2 == 1) b = -b;
		for (int i = lo; i <= hi; i++) {
			/*
			tmp = s[i][7];
			memmove(s[i]+1, s[i], 7);
			*/
			top[i] = (top[i] - b) % 8;
			b = -b;
		}
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++)
		if (tooth(i, 0) == '1') cnt++;
	printf("%d", cnt);
	return 0;
}
