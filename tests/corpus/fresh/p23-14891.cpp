#include <iostream>
#include <cstring>
#define CW 1
#define CCW -1
using namespace std;

char Map[5][10];
bool Visit[5];
int N;

void Turning(int Num, int Dir)
{
    char Tmp[10];
    strcpy(Tmp, Map[Num]);
    if (Dir == CW)
    {
        Map[Num][0] = Tmp[7]; Map[Num][1] = Tmp[0];
        Map[Num][2] = Tmp[1]; Map[Num][3] = Tmp[2];
        Map[Num][4] = Tmp[3]; Map[Num][5] = Tmp[4];
        Map[Num][6] = Tmp[5]; Map[Num][7] = Tmp[6];
    }
    else if (Dir == CCW)
    {
        Map[Num][0] = Tmp[1]; Map[Num][1] = Tmp[2];
        Map[Num][2] = Tmp[3]; Map[Num][3] = Tmp[4];
        Map[Num][4] = Tmp[5]; Map[Num][5] = Tmp[6];
        Map[Num][6] = Tmp[7]; Map[Num][7] = Tmp[0];
    }
}

void DFS(int Num, int Dir)
{
    Visit[Num] = true;
    Turning(Num, Dir);

    // 오른쪽 바퀴
    if (Num + 1 <= 4 && Visit[Num + 1] == false)
    {
        if (Map[Num][2] != Map[Num + 1][6]) DFS(Num + 1, Dir * -1);
    }
    // 왼쪽 바퀴
    if (Num - 1 >= 1 && Visit[Num - 1] == false)
    {
        if (Map[Num][2] != Map[Num - 1][6]) DFS(Num - 1, Dir * -1);
    }
}

int main()
{
    for (int i = 1; i <= 4; i++) cin >> Map[i];
    cin >> N;
    for (int i = 0; i < N; i++)
    {
        int a, b;
        cin >> a >> b;
        DFS(a, b);
    }

    int Answer = 0;
    if (Map[1][0] == '1') Answer += 1;
    if (Map[2][0] == '1') Answer += 2;
    if (Map[3][0] == '1') Answer += 4;
    if (Map[4][0] == '1') Answer += 8;
    cout << Answer << endl;
    return 0;
}
