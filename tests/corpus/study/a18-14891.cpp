#include <bits/stdc++.h>
using namespace std;
// 비트마스킹으로 풀어보기
int g[4];

int rt(int x) { return (g[x] >> 5) & 1; } // 3시
int lt(int x) { return (g[x] >> 2) & 1; } // 9시

void f(int x, int d, int side) {
    if (side <= 0 && x > 0 && lt(x) != rt(x - 1)) f(x - 1, -d, -1);
    if (side >= 0 && x < 3 && rt(x) != lt(x + 1)) f(x + 1, -d, 1);

    if (d == 1) g[x] = (g[x] >> 1) | ((g[x] & 1) << 7);
    else g[x] = (g[x] << 1) | ((g[x] >> 7) & 1);
}

int main() {
    for (int i = 0; i < 4; i++) {
        string s;
        cin >> s;
        g[i] = stoi(s, nullptr, 2);
    }
    int k;
    cin >> k;
    for (int i = 0; i < k; i++) {
        int x, d;
        cin >> x >> d;
        f(x - 1, d, 0);
        // for (int j = 0; j < 4; j++) cout << bitset<8>(g[j]) << "\n";
    }
    int ans = 0;
    for (int i = 0; i < 4; i++)
        if (g[i] & (1 << 7)) ans |= (1 << i);
    cout << ans;
}
