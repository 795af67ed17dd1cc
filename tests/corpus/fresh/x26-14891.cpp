#include <iostream>
#include <string>
#include <vector>

using namespace std;

vector<string> v(5);

void checkLeft(int num, int dir)
{
    if (num < 1) return;
    if (v[num][2] != v[num + 1][6])
    {
        checkLeft(num - 1, -dir);
        Rotate(v[num], dir);
    }
}

void checkRight(int num, int dir)
{
    if (num > 4) return;
    if (v[num][6] != v[num - 1][2])
    {
        checkRight(num + 1, -dir);
        Rotate(v[num], dir);
    }
}

void Rotate(string s, int dir)
{
    //string tmp = s;
    //for (int i = 0; i < 8; i++) s[(i + dir) % 8] = tmp[i];
    if (dir == 1)
        s = s.back() + s.substr(0, 7);
    else
        s = s.substr(1, 7) + s.front();
}

int main()
{
    cin >> v[1] >> v[2] >> v[3] >> v[4];

    int k;
    cin >> k;
    for (int i = 0; i < k; i++)
    {
        int num, dir;
        cin >> num >> dir;
        checkLeft(num - 1, -dir);
        checkRight(num + 1, -dir);
        Rotate(v[num], dir);
    }

    // 점수계산
    int result = 0;
    int s[5] = { 0, 1, 2, 4, 8 };
    for (int i = 1; i <= 4; i++)
    {
        if (v[i][0] == 1) result += s[i];
    }
    cout << result;
}
