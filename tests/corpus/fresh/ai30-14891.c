#include <stdio.h>
#include <string.h>

char t[4][10];
int way[4];

void dolligi(char *p, int d)
{
    char c;
    if (d == 1) {
        c = *(p + 7);
        memmove(p + 1, p, 7);
        *p = c;
    }
    if (d == -1) {
        c = *p;
        memmove(p, p + 1, 6);
        *(p + 7) = c;
    }
}

int main(void)
{
    int i, j, k, n, d, sum = 0;
    scanf("%s %s %s %s", t[0], t[1], t[2], t[3]);
    scanf("%d", &k);
    for (i = 0; i < k; i++) {
        scanf("%d %d", &n, &d);
        n--;
        memset(way, 0, sizeof(way));
        way[n] = d;
        /* 오른쪽 */
        for (j = n; j < 3; j++) {
            if (t[j][2] == t[j + 1][6])
                break;
            way[j + 1] = way[j] * -1;
        }
        /* 왼쪽 */
        for (j = n; j > 0; j--) {
            if (t[j][6] == t[j - 1][2]);
                break;
            way[j - 1] = way[j] * -1;
        }
        dolligi(t[0], way[0]);
        dolligi(t[1], way[1]);
        dolligi(t[2], way[2]);
        dolligi(t[3], way[3]);
        // printf("%s %s %s %s\n", t[0], t[1], t[2], t[3]);
    }
    for (i = 0; i < 4; i++)
        if (t[i][0] == '1') sum += 1 << i;
    printf("%d\n", sum);
    return 0;
}
