#include <bits/stdc++.h>
using namespace std;

struct Wheel {
    string s;
    int go;
};
Wheel wh[5];

// 시계 방향
void CW(Wheel w) {
    char c = w.s.back();
    w.s.pop_back();
    w.s = c + w.s;
}
// 반시계 방향
void CCW(Wheel w) {
    char c = w.s.front();
    w.s.erase(0, 1);
    w.s += c;
}

int main() {
    for (int i = 1; i < 5; i++) cin >> wh[i].s;
    int q;
    cin >> q;
    for (int t = 0; t < q; t++) {
        int pos, way;
        cin >> pos >> way;
        for (int i = 1; i < 5; i++) wh[i].go = 0;
        wh[pos].go = way;

        int r = pos;
        while (r < 4) {
            if (wh[r].s[2] != wh[r + 1].s[6]) {
                wh[r + 1].go = -wh[r].go;
                r++;
            }
            else break;
        }
        int l = pos;
        while (l > 1) {
            if (wh[l].s[6] != wh[l - 1].s[2]) {
                wh[l - 1].go = -wh[l].go;
                l--;
            }
        }

        for (int i = 1; i < 5; i++) {
            if (wh[i].go == 1) CW(wh[i]);
            if (wh[i].go == -1) CCW(wh[i]);
        }
    }
    // 2진수처럼 계산
    int ret = 0;
    for (int i = 4; i >= 1; i--) ret = ret * 2 + (wh[i].s[0] - '0');
    cout << ret << '\n';
}
