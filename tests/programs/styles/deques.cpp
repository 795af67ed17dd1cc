#include <bits/stdc++.h>
using namespace std;

deque<int> wheel[4];

void spin(int idx, int dir) {
    if (dir == 1) {
        wheel[idx].push_front(wheel[idx].back());
        wheel[idx].pop_back();
    } else if (dir == -1) {
        wheel[idx].push_back(wheel[idx].front());
        wheel[idx].pop_front();
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    for (int i = 0; i < 4; i++) {
        string s;
        cin >> s;
        for (char c : s) wheel[i].push_back(c - '0');
    }
    int k;
    cin >> k;
    while (k--) {
        int num, dir;
        cin >> num >> dir;
        num--;
        vector<int> dirs(4, 0);
        dirs[num] = dir;
        int cur = num;
        while (cur > 0 && wheel[cur][6] != wheel[cur - 1][2]) {
            dirs[cur - 1] = -dirs[cur];
            cur--;
        }
        cur = num;
        while (cur < 3 && wheel[cur][2] != wheel[cur + 1][6]) {
            dirs[cur + 1] = -dirs[cur];
            cur++;
        }
        for (int i = 0; i < 4; i++) spin(i, dirs[i]);
    }
    int ans = 0;
    for (int i = 0; i < 4; i++) {
        if (wheel[i][0] == 1) ans += 1 << i;
    }
    cout << ans << "\n";
}
