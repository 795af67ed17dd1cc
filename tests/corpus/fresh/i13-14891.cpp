#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define pii pair<int,int>

string s[4];
bool vis[4];
int dx[2] = {-1, 1};

// 한칸 돌리기
void turn(string t, int d) {
    if (d == 1) rotate(t.begin(), t.begin() + 7, t.end());
    else rotate(t.begin(), t.begin() + 1, t.end());
}

void dfs(int cur, int d) {
    vis[cur] = true;
    if (cur - 1 >= 0 && !vis[cur - 1] && s[cur - 1][2] != s[cur][6]) dfs(cur - 1, -d);
    if (cur + 1 < 4 && !vis[cur + 1] && s[cur + 1][6] != s[cur][2]) dfs(cur + 1, -d);
    turn(s[cur], d); // 마지막에 돌려야함
}

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    for (int i = 0; i < 4; i++) cin >> s[i];
    int k; cin >> k;
    while (k--) {
        int a, b; cin >> a >> b;
        fill(vis, vis + 4, false);
        dfs(a - 1, b);
    }
    int res = 0;
    for (int i = 0; i < 4; i++) {
        // cout << s[i] << '\n';
        if (s[i][0] == '1') res += (2 ^ i);
    }
    cout << res;
}
