#include <iostream>
#include <string>
using namespace std;
string g[5];
bool visited[5];
void turn(int n, int d) {
    if (d == 1) g[n] = g[n][7] + g[n].substr(0, 7);
    else g[n] = g[n].substr(1) + g[n][0];
}
void dfs(int n, int d) {
    visited[n] = true;
    if (n > 1 && !visited[n-1] && g[n][6] != g[n-1][2]) dfs(n-1, -d);
    if (n < 4 && !visited[n+1] && g[n][2] != g[n+1][6]) dfs(n+1, -d);
    turn(n, d);
}
int main() {
    for (int i = 1; i <= 4; i++) cin >> g[i];
    int k; cin >> k;
    while (k--) {
        int n, d; cin >> n >> d;
        for (int i = 1; i <= 4; i++) visited[i] = false;
        dfs(n, d);
    }
    int ans = 0;
    for (int i = 1; i <= 4; i++) if (g[i][0] == '1') ans += 1 << (i-1);
    cout << ans;
}
