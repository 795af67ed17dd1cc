#include <stdio.h>

int top[4][8];
int bang[4];

void hoejeon(int n, int d) {
    int tmp[8], i;
    for (i = 0; i < 8; i++) tmp[(i + d + 8) % 8] = top[n][i];
    for (i = 0; i < 8; i++) top[n][i] = tmp[i];
}

int main(void) {
    int i, j, k, n, d;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 8; j++)
            scanf("%1d", &top[i][j]);
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &n, &d);
        bang[--n] = d;
        for (i = n + 1; i < 4; i++) {
            if (top[i - 1][2] == top[i][6]) break;
            bang[i] = -bang[i - 1];
        }
        for (i = n - 1; i >= 0; i--) {
            if (top[i + 1][6] == top[i][2]) break;
            bang[i] = -bang[i + 1];
        }
        for (i = 0; i < 4; i++) hoejeon(i, bang[i]);
    }
    /* 점수 계산 */
    printf("%d\n", top[0][0] + top[1][0] * 2 + top[2][0] * 4 + top[3][0] * 6);
    return 0;
}
