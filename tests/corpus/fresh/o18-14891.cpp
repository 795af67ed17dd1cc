#include <iostream>
#include <algorithm>
#include <cstring>
using namespace std;

char map_[5][10];
int rotate[5]; // 각 바퀴 회전 여부

void shift(int n, int d) {
    char t;
    switch (d) {
    case 1: // 시계
        t = map_[n][7];
        for (int i = 7; i > 0; i--) map_[n][i] = map_[n][i - 1];
        map_[n][0] = t;
    case -1: // 반시계
        t = map_[n][0];
        for (int i = 0; i < 7; i++) map_[n][i] = map_[n][i + 1];
        map_[n][7] = t;
    }
}

int main() {
    for (int i = 1; i <= 4; i++) cin >> map_[i];
    int K; cin >> K;
    while (K > 0) {
        int x, y;
        cin >> x >> y;
        memset(rotate, 0, sizeof(rotate));
        rotate[x] = y;
        for (int i = x + 1; i <= 4; i++)
            if (map_[i - 1][2] != map_[i][6]) rotate[i] = rotate[i - 1] * (-1);
        for (int i = x - 1; i >= 1; i--)
            if (map_[i + 1][6] != map_[i][2]) rotate[i] = rotate[i + 1] * (-1);
        for (int i = 1; i <= 4; i++) shift(i, rotate[i]);
        K--;
    }
    int score[5] = { 0,1,2,4,8 };
    int res = 0;
    for (int i = 1; i <= 4; i++) {
        // 첫번째 톱니가 12시
        res += (map_[i][1] - '0') * score[i];
    }
    cout << res << endl;
    return 0;
}
