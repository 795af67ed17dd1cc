// 백준 15662 톱니바퀴2
#include <bits/stdc++.h>
#define pii pair<int,int>
#define X first
#define Y second
using namespace std;

int t, k;
string s[1005];
bool vis[1005];
int dx[2] = {-1, 1};

void spin(int x, int d) {
  if (d == 1) s[x] = s[x].back() + s[x].substr(0, 7);
  else s[x] = s[x].substr(1, 7) + s[x].front();
}

void bfs(int st, int d) {
  fill(vis, vis + 1005, false);
  queue<pii> q;
  q.push({st, d});
  vis[st] = 1;
  while (!q.empty()) {
    auto cur = q.front(); q.pop();
    spin(cur.X, cur.Y);
    for (int i = 0; i < 2; i++) {
      int nx = cur.X + dx[i];
      if (nx < 0 || nx >= 4 || vis[nx]) continue;
      if (i == 0 && s[cur.X][6] == s[nx][2]) continue;
      if (i == 1 && s[cur.X][2] == s[nx][6]) continue;
      vis[nx] = 1;
      q.push({nx, -cur.Y});
    }
  }
}

int main() {
  cin >> t;
  for (int i = 0; i < t; i++) cin >> s[i];
  cin >> k;
  while (k--) {
    int a, b;
    cin >> a >> b;
    bfs(a - 1, b);
  }
  int ret = 0;
  for (int i = 0; i < t; i++) {
    cerr << i << " : " << s[i] << '\n';
    if (s[i][0] == 1) ret++;
  }
  cout << ret << '\n';
}
