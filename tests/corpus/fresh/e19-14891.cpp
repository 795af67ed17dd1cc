#include <cstdio>
#include <queue>
using namespace std;

int arr[4][8];
int K;

void go(int s, int d) {
	int dir[4] = {};
	bool visit[4] = {};
	queue<int> q;
	q.push(s);
	dir[s] = d;
	while (!q.empty()) {
		int c = q.front(); q.pop();
		if (c > 0 && !visit[c - 1] && arr[c][6] != arr[c - 1][2]) { dir[c - 1] = -dir[c]; q.push(c - 1); }
		if (c < 3 && !visit[c + 1] && arr[c][2] != arr[c + 1][6]) { dir[c + 1] = -dir[c]; q.push(c + 1); }
	}
	for (int i = 0; i < 4; i++) {
		int t[8];
		for (int j = 0; j < 8; j++) t[j] = arr[i][(j - dir[i] + 8) % 8];
		for (int j = 0; j < 8; j++) arr[i][j] = t[j];
	}
}

int main() {
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &arr[i][j]);
	scanf("%d", &K);
	for (int i = 0; i <= K; i++) {
		int a = 1, b = 1;
		scanf("%d %d", &a, &b);
		go(a - 1, b);
	}
	int sum = 0;
	for (int i = 0; i < 4; i++) sum += arr[i][0] * (i + 1);
	printf("%d", sum);
}
