#include <stdio.h>

int g[5][9];

void turn(int n, int d)
{
    int i, tmp;
    if (d == 1) { //시계
        tmp = g[n][8];
        for (i = 8; i > 1; i--) g[n][i] = g[n][i-1];
        g[n][1] = tmp;
    }
    else if (d == -1) { //반시계
        tmp = g[n][1];
        for (i = 1; i < 7; i++) g[n][i] = g[n][i+1];
        g[n][8] = tmp;
    }
}

int main(void)
{
    int i, j, k, n, d, sum = 0;
    for (i = 1; i <= 4; i++)
        for (j = 1; j <= 8; j++)
            scanf("%1d", &g[i][j]);
    scanf("%d", &k);
    for (i = 0; i < k; i++) {
        int r[6] = {0};
        scanf("%d %d", &n, &d);
        r[n] = d;
        for (j = n; j < 4; j++)
            if (g[j][3] != g[j+1][7]) r[j+1] = -r[j];
        for (j = n; j > 1; j--)
            if (g[j][7] != g[j-1][3]) r[j-1] = -r[j];
        for (j = 1; j <= 4; j++) turn(j, r[j]);
    }
    if (g[1][1]) sum += 1;
    if (g[2][1]) sum += 2;
    if (g[3][1]) sum += 4;
    if (g[4][1]) sum += 8;
    printf("%d\n", sum);
    return 0;
}
