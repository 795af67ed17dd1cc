/*
 * 14891 톱니바퀴
 * 비트마스킹 연습용으로 풀어봄
 * 12시 = 7번 비트, 3시 = 5번 비트, 9시 = 1번 비트
 */
#include <cstdio>

unsigned int g[4];

inline int bit(int n, int p) { return (g[n] >> p) & 1; }

void spin(int n, int d)
{
    if (d > 0)
        g[n] = (g[n] >> 1) | (bit(n, 0) << 7);
    else {
        g[n] <<= 1;
        g[n] |= bit(n, 7); // 12시에 있던거 맨 뒤로
        g[n] &= 0xFF;
    }
}

void wave(int n, int d, int step)
{
    if (step <= 0 && n > 0 && (bit(n, 1) ^ bit(n - 1, 5))) wave(n - 1, -d, -1);
    if (step >= 0 && n < 3 && (bit(n, 5) ^ bit(n + 1, 1))) wave(n + 1, -d, 1);
    spin(n, d);
}

int main()
{
    for (int i = 0; i < 4; ++i)
        for (int j = 0; j < 8; ++j) {
            int x;
            scanf("%1d", &x);
            g[i] = g[i] * 2 + x;
        }
    int q;
    scanf("%d", &q);
    for (; q; --q) {
        int n, d;
        scanf("%d %d", &n, &d);
        wave(n - 1, d, 0);
        // printf("%x %x %x %x\n", g[0], g[1], g[2], g[3]);
    }
    printf("%d", bit(0, 7) + bit(1, 7) * 2 + bit(2, 7) * 4 + bit(3, 7) * 8);
}
