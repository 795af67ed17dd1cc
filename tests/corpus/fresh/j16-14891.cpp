#include <iostream>
#include <vector>
using namespace std;

struct Wheel {
    int pole[8];
    int willTurn;
};
Wheel w[6];

void turnCW(Wheel& x) {
    int t = x.pole[7];
    for (int i = 7; i > 0; --i) x.pole[i] = x.pole[i - 1];
    x.pole[0] = t;
}
void turnCCW(Wheel x) {
    int t = x.pole[0];
    for (int i = 0; i < 7; ++i) x.pole[i] = x.pole[i + 1];
    x.pole[7] = t;
}
void Input() {
    for (int i = 1; i <= 4; ++i) {
        string str; cin >> str;
        for (int j = 0; j < 8; ++j) w[i].pole[j] = str[j] - 48;
    }
}
void Solve() {
    int K; cin >> K;
    while (--K) {
        int n, d; cin >> n >> d;
        for (int i = 1; i <= 4; ++i) w[i].willTurn = 0; // 초기화
        w[n].willTurn = d;
        for (int i = n; i < 4; ++i)
            if (w[i].pole[2] ^ w[i + 1].pole[6]) w[i + 1].willTurn = -w[i].willTurn;
        for (int i = n; i > 1; --i)
            if (w[i].pole[6] ^ w[i - 1].pole[2]) w[i - 1].willTurn = -w[i].willTurn;
        for (int i = 1; i <= 4; ++i) {
            if (w[i].willTurn > 0) turnCW(w[i]);
            if (w[i].willTurn < 0) turnCCW(w[i]);
        }
    }
}
int main() {
    Input();
    Solve();
    int Answer = 0;
    for (int i = 4; i >= 1; --i) Answer = Answer * 2 + w[i].pole[0];
    cout << Answer << "\n";
}
