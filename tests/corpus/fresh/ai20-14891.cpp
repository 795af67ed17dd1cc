#include <iostream>
#include <map>
#include <string>
using namespace std;
string g[5];
map<int, int> order;

bool connected(int a, int b) {
    if (a > b) swap(a, b);
    for (int i = a; i < b; i++) {
        if (g[i][2] == g[i + 1][6]) return false;
    }
    return true;
}
int main() {
    cin >> g[1] >> g[2] >> g[3] >> g[4];
    int k;
    cin >> k;
    for (int i = 0; i < k; i++) {
        int a, b;
        cin >> a >> b;
        order[a] = b;
    }
    for (auto p : order) {
        string nx[5];
        for (int i = 1; i <= 4; i++) {
            nx[i] = g[i];
            if (!connected(i, p.first)) continue;
            int d = p.second;
            // 홀수칸 떨어지면 반대
            if ((i - p.first) % 2 == 1) d = -d;
            if (d == 1) nx[i] = g[i].substr(7, 1) + g[i].substr(0, 7);
            else nx[i] = g[i].substr(1, 7) + g[i].substr(0, 1);
        }
        g[1] = nx[1];
        g[2] = nx[2];
        g[3] = nx[3];
        g[4] = nx[4];
        // cout << g[1] << " " << g[2] << " " << g[3] << " " << g[4] << endl;
    }
    int ans = 0, m = 1;
    for (int i = 1; i <= 4; i++) {
        if (g[i][0] == '1') ans += m;
        m *= 2;
    }
    cout << ans << endl;
}
