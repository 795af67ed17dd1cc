#include <iostream>
#include <string>
using namespace std;

unsigned int b[4]; // 12시가 최상위 비트

bool mat(int i) { // i번이랑 i+1번
    return (b[i] & 32) != (b[i + 1] & 2);
}

int main() {
    for (int i = 0; i < 4; i++) {
        string s; cin >> s;
        b[i] = stoi(s, nullptr, 2);
    }
    int k; cin >> k;
    while (k--) {
        int n, d; cin >> n >> d; n--;
        int l = n, r = n;
        while (l > 0 && mat(l - 1)) l--, d = -d;
        while (r < 3 && mat(r)) r++;
        for (int i = l; i <= r; i++, d = -d) {
            if (d == 1) b[i] = (b[i] >> 1) | ((b[i] & 1) << 7);
            else b[i] = (b[i] << 1) | ((b[i] >> 7) & 1);
        }
        // cout << bitset<8>(b[0]) << endl;
    }
    int ans = 0;
    for (int i = 0; i < 4; i++) if (b[i] & 128) ans += 1 << i;
    cout << ans << '\n';
}
