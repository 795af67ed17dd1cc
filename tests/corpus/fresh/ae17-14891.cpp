#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

struct Info { int idx, dir, from; };
vector<string> v(4);

void simul(int s, int d) {
    vector<string> old = v; // 원본 보관
    queue<Info> q;
    q.push({ s, d, -1 });
    while (!q.empty()) {
        Info c = q.front(); q.pop();
        string& g = v[c.idx];
        if (c.dir == 1) rotate(g.begin(), g.begin() + 1, g.end());
        else rotate(g.begin(), g.end() - 1, g.end());

        for (int nx : { c.idx - 1, c.idx + 1 }) {
            if (nx < 0 || nx > 3 || nx == c.from) continue;
            int l = min(nx, c.idx);
            if (old[l][2] == old[l + 1][6]) continue; // 같은 극
            q.push({ nx, -c.dir, c.idx });
        }
    }
}

int main() {
    for (auto& s : v) cin >> s;
    int k, a, b;
    cin >> k;
    while (k--) {
        cin >> a >> b;
        simul(a - 1, b);
    }
    int answer = 0;
    for (int i = 0; i < 4; i++) {
        if (v[i][0]) answer |= 1 << i;
    }
    cout << answer << "\n";
}
