// 삼성 기출 톱니바퀴
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct GEAR {
    int pole[8];
    int dir;
} G[4];

void sigye(int n) {
    GEAR tmp = G[n];
    for (int i = 0; i < 8; i++) G[n].pole[(i + 1) % 8] = tmp.pole[i];
}

void bansigye(int n) {
    // TODO
}

void debug() {
    cout << "-----------" << endl;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) cout << G[i].pole[j];
        cout << "  dir=" << G[i].dir << endl;
    }
}

int main() {
    for (int i = 0; i < 4; i++) {
        string str;
        cin >> str;
        for (int j = 0; j < 8; j++) G[i].pole[j] = str[j] - 48;
    }
    int K;
    cin >> K;
    queue<pair<int, int>> q;
    while (K--) {
        int x, y;
        cin >> x >> y;
        q.push(make_pair(x - 1, y));
    }

    while (!q.empty()) {
        int idx = q.front().first;
        for (int i = 0; i < 4; i++) G[i].dir = 0;
        G[idx].dir = q.front().second;
        q.pop();

        for (int i = idx + 1; i < 4; i++) {
            if (G[i - 1].pole[2] != G[i].pole[6]) G[i].dir = -G[i - 1].dir;
        }
        // for (int i = idx - 1; 

        for (int i = 0; i < 4; i++) {
            if (G[i].dir == 1) sigye(i);
            if (G[i].dir == -1) bansigye(i);
        }
        debug();
    }

    return 0;
}
