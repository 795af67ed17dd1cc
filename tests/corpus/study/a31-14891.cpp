#include <bits/stdc++.h>
using namespace std;

class Wheel {
public:
    deque<char> q;
    char left() { return q[6]; }
    char right() { return q[2]; }
    bool isS() { return q[0] == '1'; }
    void turn(int d) {
        if (d == 1) {
            char c = q.back();
            q.pop_back();
            q.push_front(c);
        } else {
            q.pop_front();
            q.push_back(q.front());
        }
    }
} w[6];

int main() {
    for (int i = 1; i <= 4; i++) {
        for (int j = 0; j < 8; j++) {
            char c; cin >> c;
            w[i].q.push_back(c);
        }
    }
    int K; cin >> K;
    while (K--) {
        int n, d; cin >> n >> d;

        // 돌리기 전에 미리 비교
        bool L = n > 1 && w[n].left() != w[n - 1].right();
        bool R = n < 4 && w[n].right() != w[n + 1].left();

        w[n].turn(d);
        if (L) w[n - 1].turn(-d);
        if (R) w[n + 1].turn(-d);
    }

    int score = 0;
    if (w[1].isS()) score += 1;
    else if (w[2].isS()) score += 2;
    else if (w[3].isS()) score += 4;
    else if (w[4].isS()) score += 8;
    cout << score << endl;
}
