// 15662 톱니바퀴 (2)
// 14891 코드 재활용
#include <iostream>
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

int T, K;
string s[1001];

void go(int x, int d) {
    vector<pair<int, int>> v;
    v.push_back({ x, d });

    int nd = d;
    for (int i = x; i > 0; i--) {
        if (s[i][6] == s[i - 1][2]) break;
        nd = -nd;
        v.push_back({ i - 1, nd });
    }
    nd = d;
    for (int i = x + 1; i < 4; i++) {
        if (s[i - 1][2] == s[i][6]) break;
        nd = -nd;
        v.push_back({ i, nd });
    }

    for (auto p : v) {
        string& t = s[p.first];
        if (p.second == 1) rotate(t.begin(), t.begin() + 7, t.end());
        else rotate(t.begin(), t.begin() + 1, t.end());
    }
}

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    cin >> T;
    for (int i = 0; i < T; i++) cin >> s[i];
    cin >> K;
    for (int i = 0; i < K; i++) {
        int a, b; cin >> a >> b;
        go(a - 1, b);
    }
    int cnt = 0;
    for (int i = 0; i < T; i++) {
        //cout << s[i] << "\n";
        if (s[i][0] == '1') cnt++;
    }
    cout << cnt;
}
