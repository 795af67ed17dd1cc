#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int board[5][8];
bool vis[5];
int T, K, ans;

void bfs(int st, int dir) {
	queue<pair<int, int>> Q;
	vector<pair<int, int>> v;
	Q.push({ st,dir });
	vis[st] = 1;
	while (!Q.empty()) {
		auto cur = Q.front(); Q.pop();
		v.push_back(cur);
		for (int nx : {cur.X - 1, cur.X + 1}) {
			if (nx < 1 || nx > 4) continue;
			if (vis[nx]) continue;
			int l = min(nx, cur.X);
			if (board[l][2] == board[l + 1][6]) continue;
			vis[nx] = 1;
			Q.push({ nx,-dir });
		}
	}
	for (auto p : v) {
		if (p.Y == 1) rotate(board[p.X], board[p.X] + 7, board[p.X] + 8);
		else rotate(board[p.X], board[p.X] + 1, board[p.X] + 8);
	}
}

int main() {
	freopen("sample_input.txt", "r", stdin);
	cin >> T;
	for (int t = 1; t <= T; t++) {
		memset(vis, 0, sizeof(vis));
		cin >> K;
		for (int i = 1; i <= 4; i++)
			for (int j = 0; j < 8; j++) cin >> board[i][j];
		while (K--) {
			int a, b; cin >> a >> b;
			bfs(a, b);
		}
		int p = 1;
		for (int i = 1; i <= 4; i++) {
			ans += board[i][0] * p;
			p *= 2;
		}
		cout << '#' << t << ' ' << ans << '\n';
	}
}
