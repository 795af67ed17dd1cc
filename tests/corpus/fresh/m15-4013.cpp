#include <iostream>
#include <algorithm>
#include <vector>
#define endl '\n'
#define FOR(i,n) for(int i=0;i<(n);i++)
using namespace std;

struct CMD { int no, dir; };
vector<int> Magnet[4];
vector<CMD> Cmd;
int K, Answer;

void Input()
{
    cin >> K;
    FOR(i, 4) { Magnet[i].assign(8, 0); FOR(j, 8) cin >> Magnet[i][j]; }
    Cmd.resize(K);
    FOR(i, K) cin >> Cmd[i].no >> Cmd[i].dir;
}

void Turn(int n, int d, int used)
{
    used |= 1 << n;
    if (n != 3 && !(used & (1 << (n + 1))) && Magnet[n][2] != Magnet[n + 1][6]) Turn(n + 1, -d, used);
    if (n != 0 && !(used & (1 << (n - 1))) && Magnet[n][6] != Magnet[n - 1][2]) Turn(n - 1, -d, used);
    rotate(Magnet[n].begin(), Magnet[n].begin() + (d == 1 ? 7 : 1), Magnet[n].end());
}

void Solve()
{
    FOR(i, K) Turn(Cmd[i].no - 1, Cmd[i].dir, 0);
    // 빨간 화살표 위치가 S극이면 점수
    FOR(i, 4) Answer += Magnet[i][0] * (1 << i);
}

int main(int argc, char** argv)
{
    int test_case, T;
    //freopen("sample_input.txt", "r", stdin);
    cin >> T;
    for (test_case = 1; test_case <= T; ++test_case)
    {
        Input();
        Solve();
        cout << "#" << test_case << " " << Answer << endl;
    }
    return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
