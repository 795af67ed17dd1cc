#include <bits/stdc++.h>
using namespace std;

/*
 1. 입력
 2. 돌릴 톱니 정하기 (오른쪽, 왼쪽)
 3. 돌리기
 4. 점수
*/
deque<int> dq[4];
int state[4];

void show() {
    for (int i = 0; i < 4; i++) {
        for (auto x : dq[i]) cout << x << ' ';
        cout << " | " << state[i] << '\n';
    }
    cout << "-----------\n";
}

void spin(int i) {
    if (state[i] == 1) {
        dq[i].push_front(dq[i].back());
        dq[i].pop_back();
    }
    else if (state[i] == -1) {

    }
}

void goRight(int cur) {
    if (cur == 3) return;
    if (dq[cur][2] != dq[cur + 1][6]) {
        state[cur + 1] = -state[cur];
        goRight(cur + 1);
    }
}

void goLeft(int cur) {
    if (cur == 0) return;
    // 왼쪽은 6번이랑 2번

}

int main() {
    for (int i = 0; i < 4; i++) {
        string s; cin >> s;
        for (char c : s) dq[i].push_back(c - '0');
    }
    int k; cin >> k;
    while (k--) {
        int n, d; cin >> n >> d;
        memset(state, 0, sizeof(state));
        state[n - 1] = d;
        goRight(n - 1);
        goLeft(n - 1);
        for (int i = 0; i < 4; i++) spin(i);
        show();
    }
    int ans = 0;

}
