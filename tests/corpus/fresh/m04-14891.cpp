// 14891 톱니바퀴
// 배열 안돌리고 12시 위치만 기억하면 됨!!
#include <cstdio>

int w[5][8];
int top[5];

int L(int n) { return w[n][(top[n] + 6) % 8]; }
int R(int n) { return w[n][(top[n] + 2) % 8]; }

int main()
{
    for (int i = 1; i <= 4; i++)
        for (int j = 0; j < 8; j++)
            scanf("%1d", &w[i][j]);

    int k;
    scanf("%d", &k);
    for (int t = 0; t < k; t++)
    {
        int n, d;
        int mv[6] = { 0, };
        scanf("%d %d", &n, &d);
        mv[n] = d;
        for (int i = n; i > 1 && L(i) != R(i - 1); i--) mv[i - 1] = mv[i] * -1;
        for (int i = n; i < 4 && R(i) != L(i + 1); i++) mv[i + 1] = mv[i] * -1;

        // 시계방향이면 12시가 한칸 앞으로
        for (int i = 1; i <= 4; i++)
            top[i] = (top[i] - mv[i]) % 8;
        //printf("%d %d %d %d\n", top[1], top[2], top[3], top[4]);
    }

    int sum = 0;
    for (int i = 1; i <= 4; i++)
        sum += w[i][top[i]] << (i - 1);
    printf("%d\n", sum);
    return 0;
}
