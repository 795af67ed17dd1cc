#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;
#define MAX 101

int T, K;
vector<string> V(MAX);

void Turn(int Idx, int Dir)
{
    string S = V.at(Idx);
    if (Dir == 1) V[Idx] = S.back() + S.substr(0, 7);
    else V[Idx] = S.substr(1) + S.front();
}

void Left(int Idx, int Dir)
{
    if (Idx < 1 || V[Idx][2] == V[Idx + 1][6]) return;
    Left(Idx - 1, Dir);
    Turn(Idx, Dir);
}

void Right(int Idx, int Dir)
{
    if (Idx > T || V[Idx][6] == V[Idx - 1][2]) return;
    Right(Idx + 1, -Dir);
    Turn(Idx, Dir);
}

void Input()
{
    cin >> T;
    for (int i = 1; i <= T; i++) cin >> V.at(i);
    cin >> K;
}

void Solution()
{
    for (int i = 0; i < K; i++)
    {
        int N, D; cin >> N >> D;
        Left(N - 1, -D);
        Right(N + 1, -D);
        Turn(N, D);
    }
    int Answer = 0;
    for (int i = 1; i <= T; i++) if (V[i][0] == '1') Answer++;
    cout << Answer << endl;
}

int main(void)
{
    //freopen("Input.txt", "r", stdin);
    Input();
    Solution();
    return 0;
}
