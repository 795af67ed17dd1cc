#include <iostream>
using namespace std;

int t[4][8];
int chk[4];

void right_turn(int x)
{
    int last = t[x][7];
    for (int i = 7; i > 0; i--)
        t[x][i] = t[x][i - 1];
    t[x][0] = tmp;
}

void left_turn(int x)
{
    // 반시계
}

int main()
{
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; j++)
            cin >> t[i][j];
    int k;
    cin >> k;
    for (int c = 0; c < k; c++)
    {
        int x, d;
        cin >> x >> d;
        x = x - 1;
        chk[0] = chk[1] = chk[2] = chk[3] = 0;
        chk[x] = d;
        for (int i = x; i < 3; i++)
            if (t[i][2] != t[i + 1][6]) chk[i + 1] = -chk[i];
        for (int i = x; i > 0; i--)
            if (t[i][2] != t[i - 1][6]) chk[i - 1] = -chk[i];
        for (int i = 0; i < 4; i++)
        {
            if (chk[i] == 1) right_turn(i);
            else if (chk[i] == -1) left_turn(i);
        }
    }
    cout << t[0][0] + t[1][0] * 2 + t[2][0] * 4 + t[3][0] * 8;
    return 0;
}
