#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

vector<int> t[5];

void Rot(int n, int d) {
    if (d == 1) rotate(t[n].begin(), t[n].end() - 1, t[n].end());
    else rotate(t[n].begin(), t[n].begin() + 1, t[n].end());
}

int main() {
    for (int i = 1; i <= 4; i++) {
        int num;
        cin >> num;
        for (int j = 0; j < 8; j++) {
            t[i].push_back(num % 10);
            num /= 10;
        }
    }

    int K;
    cin >> K;
    for (int c = 0; c < K; c++) {
        int n, d;
        cin >> n >> d;

        // 붙어서 같이 도는 것끼리 그룹
        int grp[5];
        grp[1] = 1;
        for (int i = 2; i <= 4; i++) {
            if (t[i - 1][2] != t[i][6]) grp[i] = grp[i - 1];
            else grp[i] = grp[i - 1] + 1;
        }

        for (int i = 1; i <= 4; i++) {
            if (grp[i] != grp[n]) continue;
            if (i % 2 == 1) Rot(i, d);
            else Rot(i, -d);
        }
    }

    cout << t[1][0] + t[2][0] * 2 + t[3][0] * 4 + t[4][0] * 8 << endl;
    return 0;
}
