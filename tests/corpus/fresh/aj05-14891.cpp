#include <cstdio>
// 비트마스킹 연습 겸
// 12시 = 제일 왼쪽 비트
int w[4];

int R(int i) { return (w[i] >> 5) & 1; }
int L(int i) { return (w[i] >> 6) & 1; }

void spin(int i, int d) {
    if (d == 1) {
        w[i] = (w[i] >> 1) | ((w[i] & 1) << 7);
    } else if (d == -1) {
        w[i] = ((w[i] << 1) & 255) | (w[i] & 128);
    }
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) {
            int b;
            scanf("%1d", &b);
            w[i] = w[i] * 2 + b;
        }
    }
    int k;
    scanf("%d", &k);
    while (k--) {
        int n, d, rot[4] = {0};
        scanf("%d %d", &n, &d);
        rot[--n] = d;
        for (int i = n; i < 3; i++) if (R(i) ^ L(i + 1)) rot[i + 1] = -rot[i];
        for (int i = n; i > 0; i--) if (L(i) ^ R(i - 1)) rot[i - 1] = -rot[i];
        for (int i = 0; i < 4; i++) spin(i, rot[i]);
        // printf("%d %d %d %d\n", w[0], w[1], w[2], w[3]);
    }
    int ans = 0;
    for (int i = 0; i < 4; i++) if (w[i] & 128) ans |= 1 << i;
    printf("%d\n", ans);
    return 0;
}
