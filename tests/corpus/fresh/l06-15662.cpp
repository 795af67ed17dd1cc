#include <cstdio>
#include <vector>
#include <utility>
using namespace std;
// 14891 코드 재활용
int T, K;
int tob[1001][8];
int head[1001]; // 12시 위치

int get(int n, int p) { return tob[n][(head[n] + p) % 8]; }

int main()
{
    scanf("%d", &T);
    for (int i = 0; i < T; i++)
        for (int j = 0; j < 8; j++)
            scanf("%1d", &tob[i][j]);
    scanf("%d", &K);
    for (int q = 0; q < K; q++)
    {
        int x, d;
        scanf("%d %d", &x, &d);
        x--;
        vector<pair<int, int> > todo;
        todo.push_back(make_pair(x, d));
        for (int i = x - 1, nd = -d; i >= 0; i--, nd = -nd)
        {
            if (get(i, 2) == get(i + 1, 6)) break;
            todo.push_back(make_pair(i, nd));
        }
        for (int i = x + 1, nd = -d; i < 4; i++, nd = -nd)
        {
            if (get(i - 1, 2) == get(i, 6)) break;
            todo.push_back(make_pair(i, nd));
        }
        for (auto p : todo)
            head[p.first] = (head[p.first] - p.second + 8) % 8;
    }
    int cnt = 0;
    //for (int i = 0; i < 4; i++) cnt += get(i, 0) << i;
    for (int i = 0; i < T; i++) cnt += get(i, 0);
    printf("%d\n", cnt);
    return 0;
}
