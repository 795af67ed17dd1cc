#include <iostream>
#include <queue>
#include <cstring>
#include <string>
using namespace std;
typedef pair<int, int> pii;

string gear[4];
int visited[4];
int dx[2] = { -1, 1 };

void BFS(int s, int d) {
	memset(visited, 0, 4);
	queue<pii> q;
	q.push({ s, d });
	visited[s] = 1;
	while (!q.empty()) {
		int x = q.front().first, dir = q.front().second;
		q.pop();
		for (int i = 0; i < 2; i++) {
			int nx = x + dx[i];
			if (nx < 0 || nx >= 4 || visited[nx]) continue;
			if (gear[x][2] == gear[nx][6]) continue; // 같은 극
			visited[nx] = 1;
			q.push({ nx, -dir });
		}
		gear[x] = (gear[x] + gear[x]).substr(dir == 1 ? 7 : 1, 8);
	}
}

int main() {
	for (int i = 0; i < 4; i++) cin >> gear[i];
	int K; cin >> K;
	for (int i = 0; i < K; i++) {
		int a, b; cin >> a >> b;
		BFS(a - 1, b);
	}
	int ret = 0;
	for (int i = 0; i < 4; i++) if (gear[i][0] == '1') ret += (1 << i);
	cout << ret;
}
