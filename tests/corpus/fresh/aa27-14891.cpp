#include <iostream>
#include <list>
#include <string>
using namespace std;

list<char> L[4];
int K, ans = 0;

char at(int n, int idx)
{
    list<char>::iterator it = L[n].begin();
    for (int i = 0; i < idx; i++)
        it++;
    return *it;
}

// side : 0 양쪽, -1 왼쪽만, 1 오른쪽만
void work(int n, bool clockwise, int side)
{
    bool goLeft = false;
    bool goRight = false;

    if (side <= 0 && n - 1 >= 0)
    {
        if (at(n, 6) != at(n - 1, 2))
            goLeft = true;
    }
    if (side >= 0 && n + 1 <= 3)
    {
        if (at(n, 2) != at(n + 1, 6))
            goRight = true;
    }

    if (clockwise)
    {
        L[n].push_front(L[n].back());
        L[n].pop_back();
    }
    else
    {
        L[n].push_back(L[n].front());
        L[n].pop_front();
    }

    if (goLeft) work(n - 1, !clockwise, -1);
    if (goRight) work(n + 1, !clockwise, 1);
}

int main()
{
    for (int i = 0; i < 4; i++)
    {
        for (int j = 0; j < 8; j++)
        {
            char c;
            cin >> c;
            L[i].push_back(c);
        }
    }
    cin >> K;
    for (int i = 0; i < K; i++)
    {
        int n, d;
        cin >> n >> d;
        work(n - 1, d, 0);
        //cout << at(0,0) << at(1,0) << at(2,0) << at(3,0) << endl;
    }
    if (L[0].front() == '1')
        ans += 1;
    if (L[1].front() == '1')
        ans += 2;
    if (L[2].front() == '1');
        ans += 4;
    if (L[3].front() == '1')
        ans += 8;
    cout << ans << endl;
    return 0;
}
