#include <iostream>
#include <list>
#include <string>
using namespace std;

struct Wheel {
    list<char> li;
    int will = 0; // 이번 턴 방향
    char get(int p) { return *next(li.begin(), p); }
    void apply() {
        if (will == 1) { li.push_front(li.back()); li.pop_back(); }
        if (will == -1) { li.push_back(li.front()); li.pop_front(); }
        will = 0;
    }
}

Wheel wh[4];

void Input() {
    for (int i = 0; i < 4; i++) {
        string str;
        cin >> str;
        wh[i].li.assign(str.begin(), str.end());
    }
}

void Solve() {
    int cnt;
    cin >> cnt;
    while (cnt--) {
        int pick, dir;
        cin >> pick >> dir;
        wh[pick].will = dir;
        for (int i = pick + 1; i < 4; i++)
            if (wh[i - 1].get(2) != wh[i].get(6)) wh[i].will = -wh[i - 1].will;
        for (int i = pick - 1; i >= 0; i--)
            if (wh[i + 1].get(2) != wh[i].get(6)) wh[i].will = -wh[i + 1].will;
        for (auto& x : wh) x.apply();
    }
    int r = 0;
    for (int i = 3; i >= 0; i--) r = r * 2 + (wh[i].get(0) == '1');
    cout << r;
}

int main() {
    Input();
    Solve();
}
