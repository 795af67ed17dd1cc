#include <stdio.h>

int w[4][8];
int top[4]; // 12시 방향 인덱스. 배열은 안돌리고 이것만 움직임
int mv[4];

int L(int n) { return w[n][(top[n] + 6) % 8]; }
int R(int n) { return w[n][(top[n] + 2) % 8]; }

int main(void)
{
    int i, j, k, n, d;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 8; j++)
            scanf("%1d", &w[i][j]);
    scanf("%d", &k);

    for (i = 0; i < k; i++)
    {
        scanf("%d %d", &n, &d);
        n = n - 1;
        mv[0] = 0; mv[1] = 0; mv[2] = 0; mv[3] = 0;
        mv[n] = d;
        for (j = n + 1; j <= 3; j++)
        {
            if (R(j - 1) != L(j)) mv[j] = mv[j - 1] * -1;
        }
        for (j = n - 1; j >= 0; j--)
        {
            if (R(j) != L(j + 1)) mv[j] = mv[j + 1] * -1;
        }
        for (j = 0; j < 4; j++)
        {
            if (mv[j] == 1) // 시계방향이면 앞에 있던게 12시로 옴
                top[j] = (top[j] - 1) % 8;
            else if (mv[j] == -1)
                top[j] = (top[j] + 1) % 8;
        }
        //printf("%d %d %d %d\n", top[0], top[1], top[2], top[3]);
    }
    printf("%d", w[0][top[0]] + w[1][top[1]] * 2 + w[2][top[2]] * 4 + w[3][top[3]] * 8);
    return 0;
}
