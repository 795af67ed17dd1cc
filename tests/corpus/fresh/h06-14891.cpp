#include <iostream>
#include <deque>
#include <vector>
using namespace std;

deque<int> dq[4];
vector<pair<int, int>> todo;

void show() {
    for (int i = 0; i < 4; i++) {
        for (int x : dq[i]) cout << x;
        cout << "\n";
    }
}

void spin(deque<int> q, int d) {
    if (d == 1) {
        q.push_front(q.back());
        q.pop_back();
    } else {
        q.push_back(q.front());
        q.pop_front();
    }
}

void goRight(int n, int d) {
    if (n == 3) return;
    if (dq[n][2] == dq[n + 1][6]) return;
    todo.push_back({n + 1, -d});
    goRight(n + 1, -d);
}

void goLeft(int n, int d) {
    if (n == 0) return;
    // 오른쪽 되면 하기
}

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; j++) {
            char c; cin >> c;
            dq[i].push_back(c - '0');
        }
    int k; cin >> k;
    while (k--) {
        int n, d; cin >> n >> d;
        n--;
        todo.clear();
        todo.push_back({n, d});
        goRight(n, d);
        goLeft(n, d);
        for (auto p : todo) spin(dq[p.first], p.second);
    }
    show();
    cout << dq[0][0] + dq[1][0] * 2 + dq[2][0] * 4 + dq[3][0] * 8;
}
