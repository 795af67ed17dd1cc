#include <stdio.h>

int a[4][8];
int top[4]; // 12시 방향 인덱스. 배열 안돌리고 이것만 움직임
int go[4];

int R(int n) { return a[n][(top[n] + 2) % 8]; }
int L(int n) { return a[n][(top[n] + 6) % 8]; }

int main(void)
{
    int i, j, k, n, d;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 8; j++)
            scanf("%1d", &a[i][j]);
    scanf("%d", &k);
    for (j = 0; j < k; j++)
    {
        scanf("%d %d", &n, &d);
        n--;
        go[0] = 0; go[1] = 0; go[2] = 0; go[3] = 0;
        go[n] = d;
        i = n;
        while (i < 3 && R(i) != L(i + 1))
        {
            go[i + 1] = go[i] * -1;
            i++;
        }
        i = n;
        while (i > 0 && L(i) != R(i - 1))
        {
            go[i - 1] = go[i] * -1;
            i--;
        }
        for (i = 0; i < 4; i++)
        {
            if (go[i] == 1) // 시계면 12시가 한칸 앞으로
                top[i] = (top[i] - 1) % 8;
            else if (go[i] == -1)
                top[i] = (top[i] + 1) % 8;
        }
        //printf("%d %d %d %d\n", top[0], top[1], top[2], top[3]);
    }
    printf("%d", a[0][top[0]] + a[1][top[1]] * 2 + a[2][top[2]] * 4 + a[3][top[3]] * 8);
    return 0;
}
