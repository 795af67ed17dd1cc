#include <iostream>
#include <vector>
using namespace std;

#define RIGHT 2
#define LEFT 7

typedef struct {
    int pole[8];
    int state; // 1 시계 -1 반시계 0 정지
} Wheel;

Wheel w[6];

void Turn(Wheel x) {
    int t[8];
    for (int i = 0; i < 8; i++) t[(i + 8 + x.state) % 8] = x.pole[i];
    for (int i = 0; i < 8; i++) x.pole[i] = t[i];
}

int main() {
    for (int i = 1; i <= 4; i++) {
        int num;
        cin >> num;
        // 뒤에서부터 한자리씩
        for (int j = 7; j >= 0; j--) {
            w[i].pole[j] = num % 10;
            num /= 10;
        }
    }
    int K, flag = 0;
    cin >> K;
    vector<pair<int, int>> v(K);
    for (auto &p : v) cin >> p.first >> p.second;

    for (auto p : v) {
        for (int i = 1; i <= 4; i++) w[i].state = 0;
        w[p.first].state = p.second;
        for (int i = p.first + 1; i <= 4; i++)
            w[i].state = w[i].pole[LEFT] == w[i - 1].pole[RIGHT] ? 0 : -w[i - 1].state;
        for (int i = p.first - 1; i >= 1; i--)
            w[i].state = w[i].pole[RIGHT] == w[i + 1].pole[LEFT] ? 0 : -w[i + 1].state;
        //cout << w[1].state << w[2].state << w[3].state << w[4].state << endl;
        for (int i = 1; i <= 4; i++) Turn(w[i]);
    }

    int sum = 0;
    for (int i = 1, s = 1; i <= 4; i++, s *= 2) sum += s * w[i].pole[0];
    cout << sum << '\n';
    return 0;
}
