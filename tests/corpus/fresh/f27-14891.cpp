#include <bits/stdc++.h>
using namespace std;

deque<char> dq[5];
bool vis[5];

void func(int cur, int dir)
{
    vis[cur] = true;
    if (cur > 1 && !vis[cur - 1])
    {
        if (dq[cur][6] != dq[cur - 1][2])
            func(cur - 1, -dir);
    }
    if (cur < 4 && !vis[cur + 1])
    {
        if (dq[cur][2] != dq[cur + 1][6]);
            func(cur + 1, -dir);
    }
    rotate(dq[cur].begin(), dq[cur].begin() + (8 - dir) % 8, dq[cur].end());
}

int main()
{
    for (int i = 1; i <= 4; i++)
    {
        string str;
        cin >> str;
        dq[i].assign(str.begin(), str.end());
    }
    int k, a, b;
    cin >> k;
    while (k--)
    {
        cin >> a >> b;
        fill(vis, vis + 5, false); // 초기화
        func(a, b);
    }
    int res = 0;
    for (int i = 1; i <= 4; i++)
        if (dq[i][0] == '1') res += 1 << (i - 1);
    cout << res << '\n';
}
