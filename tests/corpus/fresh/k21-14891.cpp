#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

char arr[4][9];
int visited[4], rot[4];
int dx[2] = { -1, 1 };
int mine[2] = { 6, 2 };

void bfs(int s, int d) {
	memset(visited, 0, sizeof(visited));
	memset(rot, 0, sizeof(rot));
	queue<int> q;
	q.push(s);
	rot[s] = d;
	while (!q.empty()) {
		int x = q.front(); q.pop();
		visited[x] == 1;
		for (int i = 0; i < 2; i++) {
			int nx = x + dx[i];
			if (nx < 0 || nx >= 4 || visited[nx]) continue;
			if (arr[x][mine[i]] == arr[nx][mine[1 - i]]) continue;
			rot[nx] = -rot[x];
			q.push(nx);

		}
	}
}

int main() {
	for (int i = 0; i < 4; i++) cin >> arr[i];
	int K; cin >> K;
	for (int t = 0; t < K; t++) {
		int n, d; cin >> n >> d;
		bfs(n - 1, d);
		// 실제 회전
		for (int i = 0; i < 4; i++) {
			char cp[9];
			strcpy(cp, arr[i]);
			for (int j = 0; j < 8; j++) arr[i][(j + rot[i] + 8) % 8] = cp[j];
		}
	}
	int res = 0;
	for (int i = 0; i < 4; i++) if (arr[i][0] == '1') res |= 1 << i;
	cout << res << endl;
}
