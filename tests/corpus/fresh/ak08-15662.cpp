#include <iostream>
#include <string>
#include <cstring>
#include <algorithm>
using namespace std;

int T, K;
string wheel[1001];
int rot[1001];

void debug() {
    for (int i = 0; i < T; i++) cout << wheel[i] << " " << rot[i] << "\n";
    cout << "-------\n";
}

// 어떤 바퀴가 도는지 체크
void chk(int n) {
    for (int i = n; i > 0; i--) {
        if (wheel[i][6] == wheel[i - 1][2]) break;
        rot[i - 1] = -rot[i];
    }
    for (int i = n; i < 3; i++) {
        if (wheel[i][2] == wheel[i + 1][6]) break;
        rot[i + 1] = -rot[i];
    }
}

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    cin >> T;
    for (int i = 0; i < T; i++) cin >> wheel[i];
    cin >> K;
    for (int k = 0; k < K; k++) {
        int n, d;
        cin >> n >> d;
        memset(rot, 0, T);
        rot[n - 1] = d;
        chk(n - 1);
        for (int i = 0; i < T; i++) {
            string& s = wheel[i];
            if (rot[i] == 1) rotate(s.begin(), s.begin() + 7, s.end());
            if (rot[i] == -1) rotate(s.begin(), s.begin() + 1, s.end());
        }
        //debug();
    }
    int cnt = 0;
    for (int i = 0; i < T; i++) cnt += wheel[i][0] == '1';
    cout << cnt;
}
