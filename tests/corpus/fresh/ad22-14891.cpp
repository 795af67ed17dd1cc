#include <iostream>
#include <string>
using namespace std;

struct Gear {
    string ns;   // N극 0, S극 1
    int dir;
}

Gear G[4];

void Rotate(Gear* p)
{
    if (p->dir == 0) return;
    if (p->dir = 1)
        p->ns = p->ns.back() + p->ns.substr(0, 7);
    else
        p->ns = p->ns.substr(1, 7) + p->ns.front();
    p->dir = 0;
}

int main()
{
    int K, num, d;
    for (int i = 0; i < 4; i++) cin >> G[i].ns;
    cin >> K;
    for (int q = 0; q < K; q++)
    {
        cin >> num >> d;
        G[num - 1].dir = d;
        for (int i = num; i < 4; i++)
        {
            if (G[i - 1].ns[2] != G[i].ns[6])
                G[i].dir = G[i - 1].dir * -1;
        }
        for (int i = 0; i < 4; i++) Rotate(&G[i]);
    }
    int score[4] = { 1,2,4,8 };
    int sum = 0;
    for (int i = 0; i < 4; i++)
        if (G[i].ns[0] == '1') sum += score[i];
    cout << sum << endl;
    //system("pause");
    return 0;
}
