#include <stdio.h>

char top_ni[4][9];
int head[4]; /* 12시 방향 인덱스 */

int main(void)
{
    int i, k, n, d;
    int diff[3], mv[4];
    int total = 0;

    for (i = 0; i < 4; i++)
        scanf("%s", top_ni[i]);
    scanf("%d", &k);

    while (k > 0)
    {
        scanf("%d %d", &n, &d);
        for (i = 0; i < 3; i++)
        {
            if (top_ni[i][(head[i] + 2) % 8] != top_ni[i + 1][(head[i + 1] + 6) % 8])
                diff[i] = 1;
            else
                diff[i] = 0;
        }
        mv[n - 1] = d;
        for (i = n; i < 4; i++)
            mv[i] = -mv[i - 1] * diff[i - 1];
        for (i = n - 2; i >= 0; i--)
            mv[i] = -mv[i + 1] * diff[i];

        for (i = 0; i < 4; i++)
        {
            head[i] += mv[i];
            head[i] %= 8;
        }
        k--;
    }

    if (top_ni[0][head[0]] == '1') total += 1;
    if (top_ni[1][head[1]] == '1') total += 2;
    if (top_ni[2][head[2]] == '1') total += 4;
    if (top_ni[3][head[3]] == '1') total += 8;
    printf("%d", total);
    return 0;
}
