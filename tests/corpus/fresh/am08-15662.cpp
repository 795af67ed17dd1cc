#include <iostream>
#include <deque>
#include <vector>
using namespace std;

int T, K;
deque<int> dq[1002];

// 앞뒤로 넣고 뺄수있어서 덱 사용
void spin(deque<int> d, int dir)
{
    if (dir == 1) {
        d.push_front(d.back());
        d.pop_back();
    }
    else {
        d.push_back(d.front());
        d.pop_front();
    }
}

void goLeft(int n, int dir)
{
    if (n < 1) return;
    if (dq[n][2] == dq[n + 1][6]) return;
    goLeft(n - 1, -dir);
    spin(dq[n], dir);
}

void goRight(int n, int dir)
{
    if (n > T) return;
    if (dq[n][6] == dq[n - 1][2]) return;
    goRight(n + 1, -dir);
    spin(dq[n], dir);
}

int main()
{
    cin >> T;
    for (int i = 1; i <= T; i++) {
        for (int j = 0; j < 8; j++) {
            char c;
            cin >> c;
            dq[i].push_back(c - '0');
        }
    }
    cin >> K;
    while (K--) {
        int x, y;
        cin >> x >> y;
        goLeft(x - 1, -y);
        goRight(x + 1, -y);
        spin(dq[x], y);
        // cout << "여기까지 됨\n";
    }
    int gaesu = 0;
    for (int i = 1; i < T; i++) {
        if (dq[i][0]) gaesu++;
    }
    cout << gaesu << "\n";
}
