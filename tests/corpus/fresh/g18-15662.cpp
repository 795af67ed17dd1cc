#include <iostream>
#include <cstring>
#include <string>
#define MAX 1001
using namespace std;

int T, K, Answer;
string Gear[MAX];
int Dir[MAX];

void Check_State(int Idx, int D)
{
    memset(Dir, 0, T);
    Dir[Idx] = D;
    for (int i = Idx; i + 1 < T; i++)
    {
        if (Gear[i][2] == Gear[i + 1][6]) break;
        Dir[i + 1] = Dir[i] * -1;
    }
    for (int i = Idx; i - 1 >= 0; i--)
    {
        if (Gear[i][6] == Gear[i - 1][2]) break;
        Dir[i - 1] = Dir[i] * -1;
    }
}

void Turning()
{
    for (int i = 0; i < T; i++)
    {
        if (Dir[i] == 1) Gear[i] = Gear[i][7] + Gear[i].substr(0, 7);
        if (Dir[i] == -1) Gear[i] = Gear[i].substr(1) + Gear[i][0];
    }
}

int main(void)
{
    cin >> T;
    for (int i = 0; i < T; i++) cin >> Gear[i];
    cin >> K;
    for (int i = 0; i < K; i++)
    {
        int a, b; cin >> a >> b;
        Check_State(a - 1, b);
        Turning();
    }
    for (int i = 0; i < T; i++) if (Gear[i][0] == '1') Answer++;
    cout << Answer << endl;
    return 0;
}
