#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int t, k;
    cin >> t;
    vector<string> v(t);
    for (int i = 0; i < t; i++) cin >> v[i];

    cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        n--;
        // 같이 도는 구간 [l, r]
        int l = n, r = n;
        while (l > 0 && v[l - 1][2] != v[l][6]) l--;
        while (r < t - 1 && v[r][2] != v[r + 1][6]) r++;

        for (int i = l; i <= r; i++) {
            int nd = d;
            if ((i - n) % 2 == 1) nd = -d;

            if (nd == 1) v[i] = v[i][7] + v[i].substr(0, 7);
            else v[i] = v[i].substr(1) + v[i][0];
        }
    }

    int cnt = 0;
    for (auto s : v)
        if (s[0] == '1') cnt++;
    cout << cnt << '\n';
    return 0;
}
