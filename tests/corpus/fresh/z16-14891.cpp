#include <bits/stdc++.h>
using namespace std;

struct Gear {
    string s;
    int top = 0;
    char L() { return s[(top + 6) % 8]; }
    char R() { return s[(top + 2) % 8]; }
};

Gear gear[4];

void turn(Gear g, int d) {
    g.top = (g.top - d + 8) % 8;
}

int main() {
    for (auto &g : gear) cin >> g.s;
    int k;
    cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        n--;

        vector<pair<int, int>> v;
        v.push_back({n, d});
        for (int i = n, x = d; i < 3 && gear[i].R() != gear[i + 1].L(); i++) {
            x = -x;
            v.push_back({i + 1, x});
        }
        for (int i = n, x = d; i > 0 && gear[i].L() != gear[i - 1].R(); i--) {
            x = -x;
            v.push_back({i - 1, x});
        }
        for (auto p : v) turn(gear[p.first], p.second);
    }
    int ans = 0;
    for (int i = 0; i < 4; i++)
        if (gear[i].s[gear[i].top] == '1') ans += (1 << i);
    cout << ans;
}
