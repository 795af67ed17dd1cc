#include <iostream>
#include <string>
using namespace std;

// 비트마스킹 풀이. 맨 왼쪽 비트가 12시
unsigned int g[4];

int tooth(int n, int p) {
    return (g[n] >> (7 - p)) & 1;
}

void cw(int n) {
    g[n] = (g[n] >> 1) | ((g[n] & 1) << 7);
}

void ccw(int n) {
    g[n] = (g[n] << 1) | tooth(n, 0);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);

    for (int i = 0; i < 4; i++) {
        string s;
        cin >> s;
        g[i] = stoi(s, nullptr, 2);
    }

    int k;
    cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        n--;
        int r[4] = {0};
        r[n] = d;
        for (int i = n; i < 3 && (tooth(i, 2) ^ tooth(i + 1, 6)); i++) r[i + 1] = -r[i];
        for (int i = n; i > 0 && (tooth(i, 6) ^ tooth(i - 1, 2)); i--) r[i - 1] = -r[i];

        for (int i = 0; i < 4; i++) {
            if (r[i] == 1) cw(i);
            if (r[i] == -1) ccw(i);
        }
    }

    int ans = 0;
    for (int i = 0; i < 4; i++) ans |= tooth(i, 0) << i;
    cout << ans;
}
