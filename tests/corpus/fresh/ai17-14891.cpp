#include <bits/stdc++.h>
using namespace std;

struct Wheel {
    bitset<8> b;
    int d;
    int L() { return b[6]; }
    int R() { return b[2]; }
    int top() { return b.to_string()[0] - '0'; }
    void run() {
        if (d == 1) b = (b >> 1) | (b << 7);
        if (d == -1) b = (b << 1) | (b >> 7);
    }
};
vector<Wheel> w(4);

/*
string shiftR(string s) {
    return s.substr(7) + s.substr(0, 7);
}
*/
int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    for (int i = 0; i < 4; i++) {
        string s; cin >> s;
        w[i].b = bitset<8>(s);
    }
    int k; cin >> k;
    while (k--) {
        int n, d; cin >> n >> d; n--;
        for (int i = 0; i < 4; i++) w[i].d = 0;
        w[n].d = d;
        for (int i = n; i < 3; i++) {
            if (w[i].R() != w[i + 1].L()) w[i + 1].d = -w[i].d;
        }
        for (int i = n; i > 0; i--) {
            if (w[i].L() != w[i - 1].R()) w[i - 1].d = -w[i].d;
        }
        // 한꺼번에 돌림
        for (auto x : w) x.run();
    }
    int ans = 0;
    for (int i = 0; i < 4; i++) ans += w[i].top() << i;
    cout << ans;
}
