#include <bits/stdc++.h>
using namespace std;

struct Wheel {
    int id;
    deque<char> dq;
    void spin(int d) {
        if (d == 1) {
            dq.push_front(dq.back());
            dq.pop_back();
        } else if (d == -1) {
            dq.push_back(dq.front());
            dq.pop_front();
        }
    }
};

int T, K;
vector<Wheel> v;

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    cin >> T;
    for (int i = 0; i < T; i++) {
        string s; cin >> s;
        Wheel w;
        w.id = i;
        for (char c : s) w.dq.push_back(c);
        v.push_back(w);
    }
    cin >> K;
    while (K--) {
        int n, d; cin >> n >> d;
        n--;
        vector<int> dir(1001, 0);
        dir[n] = d;
        for (int i = n - 1; i >= 0; i--) {
            if (v[i].dq[2] == v[i + 1].dq[6]) break;
            dir[i] = -dir[i + 1];
        }
        for (int i = n + 1; i < 4; i++) {
            if (v[i].dq[6] == v[i - 1].dq[2]) break;
            dir[i] = -dir[i - 1];
        }
        // 한꺼번에 돌리기
        for (auto w : v) w.spin(dir[w.id]);
    }
    int ret = 0;
    for (auto w : v) if (w.dq[0] == '1') ret++;
    cout << ret << '\n';
}
