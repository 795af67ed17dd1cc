#include <stdio.h>
#include <string.h>

/* 국비 C반 과제 스타일 */
char saw[4][9];

void jisi(int n, int d)
{
    static int flag[4] = {0};
    char tmp[17];
    int i;

    flag[n] = d;
    for (i = n; i < 3 && saw[i][2] != saw[i+1][6]; i++) flag[i+1] = -flag[i];
    for (i = n; i > 0 && saw[i][6] != saw[i-1][2]; i--) flag[i-1] = -flag[i];

    for (i = 0; i < 4; i++) {
        if (!flag[i]) continue;
        strcpy(tmp, saw[i]);
        strcat(tmp, saw[i]);
        memcpy(saw[i], tmp + (flag[i] == 1 ? 7 : 1), 8);
        /* printf("[%d] %s\n", i, saw[i]); */
    }
}

int main(void)
{
    int k, n, d, i, hap = 0;
    scanf("%s %s %s %s %d", saw[0], saw[1], saw[2], saw[3], &k);
    while (k--) {
        scanf("%d %d", &n, &d);
        jisi(n - 1, d);
    }
    for (i = 0; i < 4; i++) if (saw[i][0] == '1') hap += 1 << i;
    printf("%d\n", hap);
    return 0;
}
