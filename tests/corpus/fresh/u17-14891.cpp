#include <bits/stdc++.h>
using namespace std;

struct Gear {
    deque<char> dq;
    bool go = false;
    bool cw = false;

    void spin() {
        if (cw) {
            dq.push_front(dq.back());
            dq.pop_back();
        } else {
            dq.push_back(dq.front());
            dq.pop_front();
        }
    }
};

vector<Gear> v(4);

void mark(int i, bool cw) {
    v[i].go = true;
    v[i].cw = cw;
    if (i > 0 && !v[i-1].go && v[i-1].dq[2] != v[i].dq[6]) mark(i-1, !cw);
    if (i < 3 && !v[i+1].go && v[i+1].dq[6] != v[i].dq[2]) mark(i+1, !cw);
}

int main() {
    for (int i = 0; i < 4; i++) {
        string s; cin >> s;
        v[i].dq.assign(s.begin(), s.end());
    }
    int k; cin >> k;
    int num = 1;
    bool isCw = true;
    while (k--) {
        cin >> num >> isCw;
        for (int i = 0; i < 4; i++) v[i].go = false;
        mark(num - 1, isCw);
        // 표시된 것만 회전
        for (auto g : v) {
            if (g.go) g.spin();
        }
    }
    int ret = 0;
    for (int i = 0; i < 4; i++)
        if (v[i].dq.front() == '1') ret += (1 << i);
    cout << ret << '\n';
}
