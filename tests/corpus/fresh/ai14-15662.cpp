#include <iostream>
#include <queue>
#include <deque>
#include <cstring>
using namespace std;
int T, K;
deque<int> dq[1002];
int visited[1002];

void bfs(int s, int d) {
    memset(visited, 0, T);
    queue<pair<int, int>> q;
    vector<pair<int, int>> v;
    q.push({ s, d });
    visited[s] = 1;
    while (!q.empty()) {
        int x = q.front().first;
        int nd = q.front().second;
        q.pop();
        v.push_back({ x, nd });
        if (x + 1 < T && !visited[x + 1] && dq[x][2] != dq[x + 1][6]) {
            visited[x + 1] = 1;
            q.push({ x + 1, -nd });
        }
        if (x - 1 >= 0 && !visited[x - 1] && dq[x][6] != dq[x - 1][2]) {
            visited[x - 1] = 1;
            q.push({ x - 1, -d });
        }
    }
    // 모아둔거 회전
    for (int i = 0; i < v.size(); i++) {
        int x = v[i].first;
        if (v[i].second == 1) {
            dq[x].push_front(dq[x].back());
            dq[x].pop_back();
        }
        else {
            dq[x].push_back(dq[x].front());
            dq[x].pop_front();
        }
    }
}
int main() {
    cin >> T;
    for (int i = 0; i < T; i++) {
        string s; cin >> s;
        for (int j = 0; j < 8; j++) dq[i].push_back(s[j] - '0');
    }
    cin >> K;
    for (int i = 0; i < K; i++) {
        int a, b; cin >> a >> b;
        bfs(a - 1, b);
    }
    int cnt = 0;
    for (int i = 0; i < T; i++) cnt += dq[i][0];
    cout << cnt << endl;
    return 0;
}
