#include <iostream>
#include <deque>
#include <queue>
#include <string>
#include <cstring>
using namespace std;

int T, K;
deque<char> dq[1005];
bool visit_[1005];
queue<pair<int, int> > q;

void input() {
    cin >> T;
    for (int i = 0; i < T; i++) {
        for (int j = 0; j < 8; j++) {
            char c;
            cin >> c;
            dq[i].push_back(c);
        }
    }
    // 여유분
    for (int j = 0; j < 8; j++) dq[T].push_back('0');
    cin >> K;
}

void bfs(int start) {
    memset(visit_, false, sizeof(visit_));
    visit_[start] = true;
    // 큐로 해보기
}

void rot() {
    while (!q.empty()) {
        int x = q.front().first;
        int d = q.front().second;
        q.pop();
        cout << "x : " << x << " d : " << d << "\n";
        if (d == 1) {
            dq[x].push_front(dq[x].back());
            dq[x].pop_back();
        }
        else {
            dq[x].push_back(dq[x].front());
            dq[x].pop_front();
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    input();

    for (int t = 0; t < K; t++) {
        int n, d;
        cin >> n >> d;
        q.push(make_pair(n, d));

        int nd = d;
        for (int i = n; i < T - 1; i++) {
            if (dq[i][2] != dq[i + 1][6]) {
                nd *= -1;
                q.push(make_pair(i + 1, nd));
            }
            else break;
        }
        nd = d;
        for (int i = n; i > 0; i--) {
            if (dq[i][6] == dq[i - 1][2]) {
                nd *= -1;
                q.push(make_pair(i - 1, nd));
            }
            else break;
        }
        rot();
    }

    int cnt = 0;
    for (int i = 0; i < T; i++) {
        if (dq[i][0] == '0') cnt++;
    }
    cout << cnt;
}
