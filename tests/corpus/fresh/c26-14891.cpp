#include <stdio.h>
#include <queue>
#pragma warning(disable:4996)
using namespace std;

struct info { int num, dir; };
char gear[6][10];
int K, ans;

void shift(int n, int dir) {
	char t[8];
	for (int i = 0; i < 8; i++) t[(i + dir + 8) % 8] = gear[n][i];
	for (int i = 0; i < 8; i++) gear[n][i] = t[i];
}

void bfs(int s, int d) {
	int chk[6] = { 1,0,0,0,0,1 }; // 0번 5번은 벽
	queue<info> q;
	q.push({ s,d });
	chk[s] = 1;
	while (!q.empty()) {
		info c = q.front(); q.pop();
		if (!chk[c.num - 1] && gear[c.num - 1][2] != gear[c.num][6]) {
			chk[c.num - 1] = 1;
			q.push({ c.num - 1, -c.dir });
		}
		if (!chk[c.num + 1] && gear[c.num + 1][6] != gear[c.num][2]) {
			chk[c.num + 1] = 1;
			q.push({ c.num + 1, -c.dir });
		}
		shift(c.num, c.dir);
	}
}

int main() {
	freopen("14891.txt", "r", stdin);
	for (int i = 1; i <= 4; i++) scanf("%s", gear[i]);
	scanf("%d", &K);
	for (int i = 0, a, b; i < K; i++) {
		scanf("%d %d", &a, &b);
		bfs(a, b);
	}
	for (int i = 1, p = 1; i <= 4; i++, p *= 2)
		if (gear[i][0] == '1') ans += p;
	printf("%d", ans);
	return 0;
}
