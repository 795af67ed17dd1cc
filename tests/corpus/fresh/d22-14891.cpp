#include <iostream>
#include <string>
#include <vector>
#define endl "\n"
using namespace std;

string Gear[5];
vector<pair<int, int>> Cmd;

void Input()
{
    for (int i = 1; i < 5; i++) cin >> Gear[i];
    int K; cin >> K;
    Cmd.resize(K);
    for (auto &c : Cmd) cin >> c.first >> c.second;
}

void Spread(int Idx, int Dir, bool L, bool R)
{
    string Old = Gear[Idx];
    if (Dir > 0) Gear[Idx] = Old.back() + Old.substr(0, 7);
    else Gear[Idx] = Old.substr(1) + Old.front();

    // 돌기 전 상태(Old)로 비교해야 함!!
    if (L && Idx != 1 && Old[6] != Gear[Idx - 1][2]) Spread(Idx - 1, -Dir, true, false);
    if (R && Idx != 4 && Old[2] != Gear[Idx + 1][6]) Spread(Idx + 1, -Dir, false, true);
}

int Get_Score()
{
    int Score = 0;
    if (Gear[1][0] == '1') Score += 1;
    else if (Gear[2][0] == '1') Score += 2;
    else if (Gear[3][0] == '1') Score += 4;
    else if (Gear[4][0] == '1') Score += 8;
    return Score;
}

int main(void)
{
    Input();
    for (auto c : Cmd) Spread(c.first, c.second, true, true);
    cout << Get_Score() << endl;
    return 0;
}
