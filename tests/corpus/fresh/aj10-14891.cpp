#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)

// 목요일 스터디 전까지 끝내기
deque<int> dq[4];

void dolligi(deque<int> g, int dir) {
    if (dir == 1) {
        g.push_front(g.back());
        g.pop_back();
    } else {
        g.push_back(g.front());
        g.pop_front();
    }
}

int main() {
    FOR(i, 4) {
        string s; cin >> s;
        for (char c : s) dq[i].push_back(c - '0');
    }
    int k; cin >> k;
    FOR(t, k) {
        int num, dir;
        cin >> num >> dir;
        num--;
        map<int, int> plan;
        plan[num] = dir;

        int r = num;
        while (r + 1 < 4 && dq[r][2] != dq[r + 1][6]) {
            plan[r + 1] = -plan[r];
            r++;
        }
        int l = num;
        // while (l >= 0) {
        // }

        cout << "l=" << l << " r=" << r << endl;
        for (auto p : plan) dolligi(dq[p.first], p.second);
    }
    int score = 0;
    FOR(i, 4) score += dq[i].front() * (i + 1);
    cout << score;
}
