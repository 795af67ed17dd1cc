#include <iostream>
#include <queue>
#include <algorithm>
#include <cmath>
using namespace std;

char MAP[5][10];
int Dir[5];
bool Visit[5];

void Find_Dir(int S, int D)
{
    for (int i = 1; i <= 4; i++) { Dir[i] = 0; Visit[i] = false; }
    queue<int> Q;
    Q.push(S);
    Dir[S] = D;
    while (Q.empty() == 0)
    {
        int Cur = Q.front();
        Q.pop();
        if (Cur > 1 && Visit[Cur - 1] == false && MAP[Cur][6] != MAP[Cur - 1][2])
        {
            Dir[Cur - 1] = -Dir[Cur];
            Q.push(Cur - 1);
        }
        //cout << "Cur = " << Cur << endl;

        if (Cur < 4 && Visit[Cur + 1] == false && MAP[Cur][2] != MAP[Cur + 1][6])
        {
            Dir[Cur + 1] = -Dir[Cur];
            Q.push(Cur + 1);
        }
    }
}

void Turn_All()
{
    for (int i = 1; i <= 4; i++)
    {
        // 스왑으로 한칸씩 밀기
        if (Dir[i] == 1) for (int j = 7; j >= 1; j--) swap(MAP[i][j], MAP[i][j - 1]);
        if (Dir[i] == -1) for (int j = 0; j <= 6; j++) swap(MAP[i][j], MAP[i][j + 1]);
    }
}

int main(void)
{
    for (int i = 1; i <= 4; i++) cin >> MAP[i];
    int K; cin >> K;
    for (int i = 0; i < K; i++)
    {
        int a, b; cin >> a >> b;
        Find_Dir(a, b);
        Turn_All();
    }
    int Sum = 0;
    for (int i = 1; i <= 4; i++)
    {
        if (MAP[i][0]) Sum = Sum + pow(2, i - 1);
    }
    cout << Sum << endl;
    return 0;
}
