#include <iostream>
#include <queue>
#include <deque>
#include <string>
#include <cstring>
using namespace std;

int T, K;
deque<int> dq[1001];
bool visited[1001];
int dx[2] = { -1, 1 };

void bfs(int s, int d) {
	queue<pair<int, int>> q;
	vector<pair<int, int>> todo;
	q.push({ s, d });
	visited[s] = true;

	while (!q.empty()) {
		int x = q.front().first;
		int dir = q.front().second;
		q.pop();
		todo.push_back({ x, dir });

		for (int i = 0; i < 2; i++) {
			int nx = x + dx[i];
			if (nx < 1 || nx > T || visited[nx]) continue;
			if (i == 0 && dq[x][6] == dq[nx][2]) continue; //같은극
			if (i == 1 && dq[x][2] == dq[nx][6]) continue;
			visited[nx] = true;
			q.push({ nx, -dir });
		}
	}

	//모아뒀다가 한번에 돌림
	for (auto p : todo) {
		deque<int>& g = dq[p.first];
		if (p.second == 1) { g.push_front(g.back()); g.pop_back(); }
		else { g.push_back(g.front()); g.pop_front(); }
	}
}

int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (int i = 1; i <= T; i++) {
		string s; cin >> s;
		for (char c : s) dq[i].push_back(c - '0');
	}
	cin >> K;
	while (K--) {
		int a, b; cin >> a >> b;
		bfs(a, b);
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++)
		if (!dq[i].front()) cnt++;
	cout << cnt;
}
