#include <stdio.h>
#include <string.h>

char t[4][10];

int main(void)
{
    int i, j, k, num, bang, jumsu = 0;
    int flag[4], ns[3];
    char buf[10];

    for (i = 0; i < 4; i++) scanf("%s", t[i]);
    scanf("%d", &k);

    while (k > 0)
    {
        scanf("%d %d", &num, &bang);
        memset(flag, 0, sizeof(flag));
        flag[num - 1] = bang;

        /* 3번째 톱니랑 7번째 톱니가 만남 */
        for (i = 0; i < 3; i++)
            ns[i] = (t[i][3] != t[i + 1][7]);

        for (i = num - 1; i < 3 && ns[i]; i++) flag[i + 1] = flag[i] * -1;
        for (i = num - 2; i >= 0 && ns[i]; i--) flag[i] = flag[i + 1] * -1;

        for (i = 0; i < 4; i++)
        {
            strcpy(buf, t[i]);
            if (flag[i] == 1)
                for (j = 0; j < 8; j++) t[i][(j + 1) % 8] = buf[j];
            else
                for (j = 0; j < 8; j++) t[i][j] = buf[(j + 1) % 8];
        }
        k--;
    }

    for (i = 0, j = 1; i < 4; i++, j *= 2)
        if (t[i][0] == '1') jumsu += j;
    printf("%d", jumsu);
    return 0;
}
