#include <iostream>
using namespace std;

int mag[4][8];
int score;

void sigye(int *p) {
    int last = *(p + 7);
    for (int i = 1; i < 8; i++) *(p + i) = *(p + i - 1);
    *p = last;
}
void bansigye(int *p) {
    int first = *p;
    for (int i = 0; i < 7; i++) *(p + i) = *(p + i + 1);
    *(p + 7) = first;
}

int main(int argc, char** argv)
{
    int T;
    //freopen("input.txt", "r", stdin);
    cin >> T;
    for (int test_case = 1; test_case <= T; ++test_case)
    {
        int K; cin >> K;
        for (auto &row : mag) for (int &v : row) cin >> v;
        while (K--) {
            int n, d; cin >> n >> d; --n;
            int L = n, R = n;
            while (L > 0 && mag[L][6] != mag[L-1][2]) L--;
            while (R < 3 && mag[R][2] != mag[R+1][6]) R++;
            if ((n - L) % 2) d = -d;  // 맨 왼쪽 방향
            for (; L <= R; L++, d = -d) {
                if (d > 0) sigye(mag[L]);
                else bansigye(mag[L]);
            }
        }
        for (int i = 0; i < 4; i++) score += mag[i][0] << i;
        cout << "#" << test_case << " " << score << "\n";
    }
    return 0;
}
