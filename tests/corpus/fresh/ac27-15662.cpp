#include <iostream>
#include <bitset>
#include <string>
#include <vector>
using namespace std;

int t, k;
bitset<8> gear[1002];
int dir[1002];

// 시계 : i번 톱니가 i+1번 자리로
void clockwise(int x) {
    bool b = gear[x][7];
    gear[x] <<= 1;
    gear[x][0] = b;
}
void counter(int x) {
    bool b = gear[x][0];
    gear[x] >>= 1;
    gear[x][7] = b;
}

void setDir(int x, int d) {
    fill(dir, dir + 1002, 0);
    dir[x] = d;

    int r = x;
    while (r < t) {
        if (gear[r].test(2) == gear[r + 1].test(6)) break;
        dir[r + 1] = -dir[r];
        r++;
    }

    int l = x;
    while (l > 1) {
        if (gear[l].test(6) == gear[l - 1].test(2)) break;
        dir[l - 1] = -dir[l];
    }
}

int main() {
    cin >> t;
    for (int i = 1; i <= t; i++) {
        string s;
        cin >> s;
        gear[i] = bitset<8>(s);
    }
    cin >> k;
    for (int i = 0; i < k; i++) {
        int x, d;
        cin >> x >> d;
        setDir(x, d);
        for (int j = 1; j <= t; j++) {
            if (dir[j] == 0) continue;
            if (dir[j] > 0) clockwise(j);
            else counter(j);
        }
        // for (int j = 1; j <= t; j++) cout << gear[j] << endl;
    }

    int sCnt = 0;
    for (int i = 1; i < t; i++) {
        if (gear[i].test(0)) sCnt++;
    }
    cout << sCnt;
    return 0;
}
