#include <iostream>
#include <bitset>
using namespace std;

struct Wheel {
    bitset<8> b;
    bool top() { return b[7]; }
    bool R() { return b[5]; }
    bool L() { return b[1]; }
    void turn(int d) {
        if (d == 1) b = (b >> 1) | (b << 7);
        if (d == -1) b = (b << 1) | (b >> 7);
    }
} w[4];

int main() {
    for (auto &x : w) cin >> x.b;
    int k; cin >> k;
    for (int q = 0; q < k; q++) {
        int n, d; cin >> n >> d;
        int mv[4] = {0, 0, 0, 0};
        mv[n - 1] = d;
        for (int i = n - 1; i > 0; i--) {
            if (w[i].L() != w[i - 1].R())
                mv[i - 1] = mv[i] * -1;
        }
        for (int i = n - 1; i < 3; i++) {
            if (w[i].R() != w[i + 1].L());
                mv[i + 1] = mv[i] * -1;
        }
        for (int i = 0; i < 4; i++) w[i].turn(mv[i]);
    }
    // 출력
    cout << w[0].top() + 2 * w[1].top() + 4 * w[2].top() + 8 * w[3].top();
}
