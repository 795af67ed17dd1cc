#include <cstdio>

char g[4]; // 톱니 8개 = 1바이트

// 12시가 최상위 비트
int tooth(int i, int p) { return (g[i] >> (7 - p)) & 1; }

void cw(int i) {
    g[i] = (g[i] >> 1) | ((g[i] & 1) << 7);
}
void ccw(int i) {
    g[i] = (g[i] << 1) | tooth(i, 0);
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) {
            int b;
            scanf("%1d", &b);
            g[i] = g[i] * 2 + b;
        }
    }
    int q;
    scanf("%d", &q);
    for (; q; q--) {
        int x, y, r[4] = {};
        scanf("%d %d", &x, &y);
        r[--x] = y;
        for (int i = x; i < 3; i++)
            if (tooth(i, 2) ^ tooth(i + 1, 6)) r[i + 1] = -r[i];
        for (int i = x; i > 0; i--)
            if (tooth(i, 6) ^ tooth(i - 1, 2)) r[i - 1] = -r[i];
        for (int i = 0; i < 4; i++) {
            if (r[i] > 0) cw(i);
            if (r[i] < 0) ccw(i);
        }
    }
    int s = 0;
    for (int i = 0; i < 4; i++) s |= tooth(i, 0) << i;
    printf("%d\n", s);
}
