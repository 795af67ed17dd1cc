#include <iostream>
#include <string>
#include <cmath>
#include <vector>
using namespace std;

vector<string> topny(4);
bool chk[4];

void my_rotate(int idx, int clockwise) {
    string tmp = topny[idx];
    if (clockwise) {
        for (int i = 0; i < 8; i++) topny[idx][(i + 1) % 8] = tmp[i];
    }
    else {
        for (int i = 0; i < 8; i++) topny[idx][i] = tmp[(i + 1) % 8];
    }
}

void solve(int idx, int d) {
    if (chk[idx]) return;
    chk[idx] = true;
    bool l = idx != 0 && topny[idx][6] != topny[idx - 1][2];
    bool r = idx != 3 && topny[idx][2] != topny[idx + 1][6];
    my_rotate(idx, d);
    if (l) solve(idx - 1, -d);
    if (r) solve(idx++, -d);
}

int main() {
    for (int i = 0; i < 4; i++) cin >> topny[i];
    int k;
    cin >> k;
    for (int i = 0; i < k; i++) {
        int n, d;
        cin >> n >> d;
        chk[0] = chk[1] = chk[2] = chk[3] = false;
        solve(n - 1, d);
    }
    int dap = 0;
    for (int i = 0; i < 4; i++) {
        cout << "확인 " << topny[i] << endl;
        // dap += pow(topny[i][0] - '0', i);
        if (topny[i][0] == '1') dap += 2 * i;
    }
    cout << dap;
}
