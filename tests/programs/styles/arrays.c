#include <stdio.h>

int t[5][8];
int rot[5];

void clockwise(int n) {
    int last = t[n][7];
    for (int j = 7; j >= 1; j--)
        t[n][j] = t[n][j - 1];
    t[n][0] = last;
}

void counter(int n) {
    int first = t[n][0];
    for (int j = 0; j <= 6; j++)
        t[n][j] = t[n][j + 1];
    t[n][7] = first;
}

int main(void) {
    int k, n, d;
    for (int i = 1; i <= 4; i++)
        for (int j = 0; j < 8; j++)
            scanf("%1d", &t[i][j]);
    scanf("%d", &k);
    for (int q = 0; q < k; q++) {
        scanf("%d %d", &n, &d);
        for (int i = 1; i <= 4; i++) rot[i] = 0;
        rot[n] = d;
        for (int i = n; i < 4; i++) {
            if (t[i][2] == t[i + 1][6]) break;
            rot[i + 1] = rot[i] * -1;
        }
        for (int i = n; i > 1; i--) {
            if (t[i][6] == t[i - 1][2]) break;
            rot[i - 1] = rot[i] * -1;
        }
        for (int i = 1; i <= 4; i++) {
            if (rot[i] == 1) clockwise(i);
            if (rot[i] == -1) counter(i);
        }
    }
    printf("%d\n", t[1][0] + t[2][0] * 2 + t[3][0] * 4 + t[4][0] * 8);
    return 0;
}
