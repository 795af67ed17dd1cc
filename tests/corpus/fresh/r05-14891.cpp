#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int g[5][8];
int top[5]; // 12시 방향 인덱스

int L(int n) { return g[n][(top[n] + 6) % 8]; }
int R(int n) { return g[n][(top[n] + 2) % 8]; }

void go(int n, int d, int from)
{
    if (n > 1 && from != n - 1 && L(n) != R(n - 1)) go(n - 1, -d, n);
    if (n < 4 && from != n + 1 && R(n) != L(n + 1)) go(n + 1, -d, n);
    // 배열을 돌리지 말고 포인터만 옮기기
    top[n] = (top[n] + d + 8) % 8;
}

int main()
{
    for (int i = 1; i <= 4; i++)
        for (int j = 0; j < 8; j++)
            scanf("%1d", &g[i][j]);
    int k;
    scanf("%d", &k);
    for (int i = 0; i < k; i++) {
        int n, d;
        scanf("%d %d", &n, &d);
        go(n, d, -1);
    }
    int sum = 0;
    for (int i = 1; i <= 4; i++)
        sum += g[i][0] * (1 << (i - 1));
    printf("%d\n", sum);
    return 0;
}
