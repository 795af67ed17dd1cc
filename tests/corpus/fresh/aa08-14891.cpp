// 비트마스킹으로 풀어보기
#include <iostream>
#include <string>
#include <bitset>
#include <queue>
using namespace std;

int g[4];
int dirs[4];

int toBit(string s) {
    int ret = 0;
    for (int i = 0; i < 8; i++) {
        ret = ret * 2;
        if (s[i] == '1') ret = ret + 1;
    }
    return ret;
}

int R(int n) { return (g[n] >> 5) & 1; }
int L(int n) { return (g[n] >> 2) & 1; }
int TOP(int n) { return (g[n] >> 7) & 1; }

void cw(int n) {
    int low = g[n] & 1;
    g[n] = g[n] >> 1;
    g[n] = g[n] | (low << 8);
}

void ccw(int n) {
    int high = TOP(n);
    g[n] = g[n] << 1;
    g[n] = g[n] & 255;
    g[n] = g[n] | high;
}

void dbg() {
    for (int i = 0; i < 4; i++) cout << bitset<8>(g[i]) << endl;
    cout << endl;
}

int main() {
    string s;
    for (int i = 0; i < 4; i++) {
        cin >> s;
        g[i] = toBit(s);
    }
    int k;
    cin >> k;
    for (int q = 0; q < k; q++) {
        int a, b;
        cin >> a >> b;
        a--;
        dirs[0] = dirs[1] = dirs[2] = dirs[3] = 0;
        dirs[a] = b;
        for (int i = a + 1; i < 4; i++) {
            if (R(i - 1) ^ L(i)) dirs[i] = -dirs[i - 1];
        }
        for (int i = a - 1; i >= 0; i--) {
            if (R(i) ^ L(i + 1)) dirs[i] = -dirs[i + 1];
        }
        for (int i = 0; i < 4; i++) {
            if (dirs[i] > 0) cw(i);
            if (dirs[i] < 0) ccw(i);
        }
        // dbg();
    }
    int ans = 0;
    for (int i = 0; i < 4; i++) ans |= TOP(i) << i;
    cout << ans << endl;
}
