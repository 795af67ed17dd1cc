#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int topny[4][8];
int visited[4];
int dx[2] = { -1, 1 };

void bfs(int s, int d) {
	queue<pair<int, int>> q;
	q.push({ s, d });
	visited[s] = d;
	while (!q.empty()) {
		int x = q.front().first;
		int dir = q.front().second;
		q.pop();
		for (int i = 0; i < 2; i++) {
			int nx = x + dx[i];
			if (nx < 0 || nx >= 4 || visited[nx]) continue;
			int l = min(x, nx);
			if (topny[l][2] == topny[l + 1][6]) {
				visited[nx] = -dir;
				q.push({ nx, -dir });
			}
		}
	}
}

int main() {
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 8; j++)
			cin >> topny[i][j];
	int k = 0;
	cin >> k;
	while (k--) {
		int s, d;
		cin >> s >> d;
		memset(visited, 0, 4);
		bfs(s - 1, d);
		for (int i = 0; i < 4; i++) {
			if (visited[i] == 1) { // 시계
				for (int j = 7; j > 0; j--) swap(topny[i][j], topny[i][j - 1]);
			}
			else if (visited[i] == -1) { // 반시계
				for (int j = 0; j < 7; j++) swap(topny[i][j], topny[i][j + 1]);
			}
		}
	}
	int res = 0;
	for (int i = 0; i < 4; i++) if (topny[i][0] == 1) res += 1 << i;
	cout << res;
}
