#include <iostream>
#include <string>
#include <queue>
using namespace std;

struct Topni {
    string st;
    int l, r; //왼쪽 오른쪽 극
};
Topni tb[4];
queue<pair<int, int>> q;

void move_right(int n, int d) {
    if (n >= 3) return;
    if (tb[n].st[2] != tb[n + 1].st[6]) {
        q.push({ n + 1, -d });
        move_right(n + 1, -d);
    }
}
/*
void move_left(int n, int d) {
    if (n < 0) return;
    if (tb[n].l != 
*/

int main() {
    int k;
    for (int i = 0; i < 4; i++) cin >> tb[i].st;
    cin >> k;
    for (int i = 0; i < k; i++) {
        int n, d;
        cin >> n >> d;
        q.push({ n, d });
        move_right(n, d);
        move_left(n, d);
        while (!q.empty()) {
            string& s = tb[q.front().first].st;
            if (q.front().second == 1) s = s[7] + s.substr(0, 7);
            else s = s.substr(1) + s[0];
            q.pop();
        }
    }
    int score = 0, p = 1;
    for (int i = 0; i < 4; i++) {
        if (tb[i].st[0] == 1) score += p;
        p *= 2;
    }
    cout << score;
}
