#include <iostream>
#include <deque>
#include <string>
using namespace std;

deque<int> dq[4];

void Turn(int n, int d)
{
    if (d == 1)
    {
        int tmp = dq[n].pop_back();
        dq[n].push_front(tmp);
    }
    else
    {
        int tmp = dq[n].pop_front();
        dq[n].push_back(tmp);
    }
}

// side : -1 왼쪽으로 전파, 1 오른쪽으로 전파, 0 시작
void Solve(int n, int d, int side)
{
    if (side <= 0 && n > 0 && dq[n][6] != dq[n - 1][2]) Solve(n - 1, -d, -1);
    if (side >= 0 && n < 3 && dq[n][2] != dq[n + 1][6]) Solve(n + 1, -d, 1);
    Turn(n, d);
}

int main()
{
    ios::sync_with_stdio(0); cin.tie(0);
    for (int i = 0; i < 4; i++)
    {
        string s; cin >> s;
        for (char c : s) dq[i].push_back(c - '0');
    }
    int K; cin >> K;
    for (int i = 0; i < K; i++)
    {
        int a, b; cin >> a >> b;
        Solve(a - 1, b, 0);
    }
    int Answer = 0;
    for (int i = 3; i >= 0; i--) Answer = Answer * 2 + dq[i].front();
    cout << Answer << "\n";
}
