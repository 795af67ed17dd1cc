#include <cstdio>

char w[1002][10];
int head[1002]; // 12시 위치
int T, K;

char L(int x) { return w[x][(head[x] + 6) % 8]; }
char R(int x) { return w[x][(head[x] + 2) % 8]; }

int main() {
	scanf("%d", &T);
	for (int i = 1; i <= T; i++) scanf("%s", w[i]);
	scanf("%d", &K);
	while (K--) {
		int x, d;
		scanf("%d %d", &x, &d);
		int s = x, e = x;
		while (s > 1 && L(s) != R(s - 1)) s--;
		while (e < T && R(e) != L(e + 1)) e++;
		// s~e 까지 돈다
		for (int i = s; i <= e; i++) {
			int nd = d;
			if (i % 2 != x % 2) nd = -d;
			head[i] = (head[i] - nd) % 8;
		}
	}
	int res = 0;
	for (int i = 1; i <= T; i++)
		if (w[i][head[i]] == '1') res++;
	printf("%d\n", res);
	return 0;
}
