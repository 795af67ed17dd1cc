#include <cstdio>

// 비트마스킹 연습
// 12시 = 7번 비트, 3시 = 5번 비트, 9시 = 1번 비트
int w[4];

inline int bit(int x, int p) { return (x >> p) & 1; }

void roll(int i, int d) {
    if (d > 0) {
        int low = w[i] & 1;
        w[i] = (w[i] >> 1) | (low << 7);
    } else {
        int high = bit(w[i], 7);
        w[i] = ((w[i] << 1) | high) & 0x7F;
    }
}

int main() {
    char buf[16];
    for (int i = 0; i < 4; i++) {
        scanf("%s", buf);
        for (int j = 0; j < 8; j++) w[i] = w[i] * 2 + (buf[j] - '0');
    }
    int K;
    scanf("%d", &K);
    while (K--) {
        int n, d;
        scanf("%d %d", &n, &d);
        --n;
        int link = 0;
        for (int i = 0; i < 3; i++)
            if (bit(w[i], 5) ^ bit(w[i + 1], 1)) link |= 1 << i;

        int mask = 1 << n;
        for (int i = n; i < 3 && bit(link, i); i++) mask |= 1 << (i + 1);
        for (int i = n - 1; i >= 0 && bit(link, i); i--) mask |= 1 << i;

        for (int i = 0; i < 4; i++)
            if (mask & (1 << i)) roll(i, (i + n) % 2 ? -d : d);
    }
    int ans = 0;
    for (int i = 0; i < 4; i++) ans |= bit(w[i], 7) << i;
    printf("%d", ans);
}
