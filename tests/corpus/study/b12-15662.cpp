#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int n, m;
unsigned int g[1004];

int bit(int i, int p) { return (g[i] >> p) & 1; }
bool diff(int i) { // i, i+1
    return bit(i, 2) != bit(i + 1, 6);
}
void rot(int i, int d) {
    if (d == 1) g[i] = (g[i] >> 1) | ((g[i] & 1) << 8);
    else g[i] = ((g[i] << 1) | (g[i] >> 7)) & 255;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        string s; cin >> s;
        g[i] = stoi(s, nullptr, 2);
    }
    cin >> m;
    for (int q = 0; q < m; q++) {
        int a, b; cin >> a >> b; a--;
        int l = a, r = a;
        while (l > 0 && diff(l - 1)) l--;
        while (r < n - 1 && diff(r)) r++;
        for (int i = l; i <= r; i++) rot(i, abs(i - a) % 2 ? -b : b);
        //for (int i = 0; i < n; i++) cout << bitset<8>(g[i]) << '\n';
    }
    int ret = 0;
    for (int i = 0; i < n; i++) if (g[i] & 1) ret++;
    cout << ret << '\n';
    return 0;
}
