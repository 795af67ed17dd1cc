#include <iostream>
#include <algorithm>
#include <cstring>
#define MAX 1001
using namespace std;

int T, K, Answer;
char Gear[MAX][9];
int State[MAX];

void Input()
{
    cin >> T;
    for (int i = 1; i <= T; i++) cin >> Gear[i];
    cin >> K;
}

void Make_State(int N, int D)
{
    memset(State, 0, sizeof(State));
    State[N] = D;
    int R = N;
    while (R < T)
    {
        if (Gear[R][2] == Gear[R + 1][6]) break;
        State[R + 1] = -State[R];
        R++;
    }
    int L = N;
    while (L > 1)
    {
        if (Gear[L][6] == Gear[L - 1][2]) break;
        State[L - 1] = -State[L];
    }
}

void Move()
{
    for (int i = 1; i <= T; i++)
    {
        if (State[i] == 1)
        {
            for (int j = 7; j >= 1; j--) swap(Gear[i][j], Gear[i][j - 1]);
        }
        else
        {
            for (int j = 0; j < 7; j++) swap(Gear[i][j], Gear[i][j + 1]);
        }
    }
}

int main()
{
    //freopen("Input.txt", "r", stdin);
    Input();
    for (int i = 0; i < K; i++)
    {
        int a, b; cin >> a >> b;
        Make_State(a, b);
        Move();
    }
    for (int i = 1; i < T; i++)
    {
        if (Gear[i][0] == '1') Answer++;
    }
    cout << Answer << endl;
}
