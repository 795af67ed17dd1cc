#include <cstdio>
#include <cstring>

int mg[4][8];
int red[4]; // 빨간 화살표 위치
bool used[4];

int at(int n, int off) { return mg[n][(red[n] + off) % 8]; }

void dfs(int n, int d)
{
    used[n] = true;
    if (n > 0 && !used[n - 1] && at(n, 6) != at(n - 1, 2))
        dfs(n - 1, -d);
    if (n < 3 && !used[n + 1] && at(n, 2) != at(n + 1, 6))
        dfs(n + 1, -d);
    red[n] = (red[n] - d) % 8;
}

int main(int argc, char** argv)
{
    int T, K;
    //freopen("input.txt", "r", stdin);
    scanf("%d", &T);
    for (int test_case = 1; test_case <= T; ++test_case)
    {
        scanf("%d", &K);
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 8; j++)
                scanf("%d", &mg[i][j]);

        for (int i = 0; i < K; i++) {
            int n, d;
            scanf("%d %d", &n, &d);
            memset(used, 0, sizeof(used));
            dfs(n - 1, d);
        }
        int sum = at(0, 0) + 2 * at(1, 0) + 4 * at(2, 0) + 8 * at(3, 0);
        printf("#%d%d\n", test_case, sum);
    }
    return 0; //정상종료시 반드시 0을 리턴해야합니다.
}
