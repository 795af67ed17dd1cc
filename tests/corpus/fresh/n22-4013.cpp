// SWEA 4013 비트마스크로 해보기
#include <stdio.h>
#define FOR(i,a,b) for(int i=(a);i<(b);i++)

unsigned int m[4]; // 제일 왼쪽 비트가 화살표 위치

int bit(int n, int p) {
    return (m[n] >> (7 - p)) & 1;
}

void roll(int n, int d) {
    if (d == 1) {
        int low = m[n] & 1;
        m[n] = (m[n] >> 1) | (low << 7);
    }
    else {
        int high = m[n] & 128;
        m[n] = ((m[n] << 1) | high) & 255;
    }
}

// side -1:왼쪽으로만 1:오른쪽으로만 0:양쪽
void solve(int n, int d, int side) {
    if (side <= 0 && n > 0 && (bit(n, 6) ^ bit(n - 1, 2))) solve(n - 1, -d, -1);
    if (side >= 0 && n < 3 && (bit(n, 2) ^ bit(n + 1, 6))) solve(n + 1, -d, 1);
    roll(n, d);
}

int main() {
    int T; scanf("%d", &T);
    FOR(tc, 1, T + 1) {
        int K; scanf("%d", &K);
        FOR(i, 0, 4) {
            m[i] = 0;
            FOR(j, 0, 8) {
                int v; scanf("%d", &v);
                m[i] = m[i] * 2 + v;
            }
        }
        FOR(i, 0, K) {
            int a, b; scanf("%d %d", &a, &b);
            solve(a - 1, b, 0);
        }
        int ans = 0;
        FOR(i, 0, 4) ans |= bit(i, 0) << i;
        printf("#%d %d\n", tc, ans);
    }
}
