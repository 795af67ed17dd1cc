#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=a;i<b;i++)
typedef long long ll;

vector<vector<int>> bakwi;
int k;

// std::rotate 처음 써봄
void dolyeo(vector<int> v, int way) {
    if (way == 1) {
        rotate(v.begin(), v.end() - 1, v.end());
    } else if (way == -1) {
        rotate(v.begin(), v.begin() + 1, v.end());
    }
}

void input() {
    rep(i, 0, 4) {
        string s;
        cin >> s;
        vector<int> tmp;
        for (char c : s) tmp.push_back(c - '0');
        bakwi.push_back(tmp);
    }
    cin >> k;
}

void solve() {
    int n, way;
    cin >> n >> way;
    n--;
    int memo[4] = {0, 0, 0, 0};
    memo[n] = way;

    // ->
    for (int r = n + 1; r < 4; r++) {
        if (bakwi[r - 1][2] != bakwi[r][6]) {
            way = -way;
            memo[r] = way;
        } else break;
    }
    // <-
    for (int l = n - 1; l >= 0; l--) {
        if (bakwi[l + 1][6] != bakwi[l][2]) {
            way = -way;
            memo[l] = way;
        } else break;
    }
    // rep(i,0,4) cout << memo[i] << ' ';
    // cout << "??\n";
    rep(i, 0, 4) dolyeo(bakwi[i], memo[i]);
}

int main() {
    ios_base::sync_with_stdio(0); cin.tie(0); cout.tie(0);
    input();
    rep(t, 0, k) solve();
    int ret = 0;
    for (int i = 3; i >= 0; i--) {
        ret = ret * 2 + bakwi[i][0];
    }
    cout << ret << '\n';
    return 0;
}
