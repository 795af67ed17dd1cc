#include <bits/stdc++.h>
using namespace std;

int T, K;
string s[1002];

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> T;
    for (int i = 1; i <= T; i++) cin >> s[i];
    cin >> K;
    while (K--) {
        int a, b;
        cin >> a >> b;
        vector<pair<int, int>> v; // 번호, 방향
        v.push_back({a, b});
        int l = a;
        while (l > 1 && s[l][6] != s[l - 1][2]) {
            l--;
            b *= -1;
            v.push_back({l, b});
        }
        int r = a;
        while (r < T && s[r][2] != s[r + 1][6]) {
            r++;
            b *= -1;
            v.push_back({r, b});
        }
        for (int i = 0; i < v.size(); i++) {
            int x = v[i].first;
            //cout << x << " " << v[i].second << "\n";
            if (v[i].second == 1) rotate(s[x].begin(), s[x].begin() + 7, s[x].end());
            else rotate(s[x].begin(), s[x].begin() + 1, s[x].end());
        }
    }
    int dap = 0;
    for (int i = 1; i < T; i++)
        if (s[i][0] == '1') dap++;
    cout << dap;
}
