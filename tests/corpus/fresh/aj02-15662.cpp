// BOJ 15662 톱니바퀴 (2)
// 스터디 피드백 반영 : BFS로 다시 풀기
#include <iostream>
#include <queue>
#include <cstring>
#include <string>
using namespace std;

int T, K;
string saw[1002];
int visited[1002];

void bfs(int s, int d) {
	queue<pair<int, int>> q;
	q.push({ s, d });
	visited[s] = 1;
	while (!q.empty()) {
		int x = q.front().first;
		int dir = q.front().second;
		q.pop();
		if (x > 1 && !visited[x - 1] && saw[x][6] != saw[x - 1][2]) {
			visited[x - 1] = 1;
			q.push({ x - 1, -dir });
		}
		if (x < T && !visited[x + 1] && saw[x][2] != saw[x + 1][6]) {
			visited[x + 1] = 1;
			q.push({ x + 1, -dir });
		}
		// 양옆 다 보고 나서 회전
		if (dir == 1) saw[x] = saw[x][7] + saw[x].substr(0, 7);
		else saw[x] = saw[x].substr(1) + saw[x][0];
	}
}

int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> saw[i];
	cin >> K;
	while (K--) {
		int a, b;
		cin >> a >> b;
		memset(visited, 0, T + 1);
		bfs(a, b);
		//for (int i = 1; i <= T; i++) cout << saw[i] << endl;
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++)
		if (saw[i][0] == '1') cnt++;
	cout << cnt;
}
