#include <iostream>
#include <deque>
#include <vector>
#include <queue>
using namespace std;

vector<deque<char>> v(4);

void spin(deque<char> dq, int d) {
    if (d == 1) {
        dq.push_front(dq.back());
        dq.pop_back();
    } else {
        dq.push_back(dq.front());
        dq.pop_front();
    }
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) {
            char c; cin >> c;
            v[i].push_back(c);
        }
    }
    int k; cin >> k;
    while (k--) {
        int a, b; cin >> a >> b;
        vector<int> chk(4, 0);
        queue<int> q;
        q.push(a - 1);
        chk[a - 1] = b;
        while (!q.empty()) {
            int x = q.front(); q.pop();
            cout << "x : " << x << endl;
            for (int nx : {x - 1, x + 1}) {
                if (0 <= nx < 4 && chk.at(nx) == 0) {
                    if (v[min(x, nx)][2] != v[max(x, nx)][6]) {
                        chk[nx] = -chk[x];
                        q.push(nx);
                    }
                }
            }
        }
        for (int i = 0; i < 4; i++)
            if (chk[i]) spin(v[i], chk[i]);
    }
    int sum = 0;
    for (int i = 0; i < 4; i++) sum += (v[i][0] - '0') << i;
    cout << sum;
}
