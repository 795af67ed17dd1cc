#include <stdio.h>

int gear[4];

int bit(int n, int pos) {
    return (gear[n] >> (7 - pos)) & 1;
}

void spin(int n, int d, int from) {
    if (n > 0 && from != n - 1 && bit(n, 6) != bit(n - 1, 2)) spin(n - 1, -d, n);
    if (n < 3 && from != n + 1 && bit(n, 2) != bit(n + 1, 6)) spin(n + 1, -d, n);
    if (d == 1) {
        gear[n] = (gear[n] >> 1) | ((gear[n] & 1) << 7);
    } else {
        gear[n] = ((gear[n] << 1) & 255) | (gear[n] >> 7);
    }
}

int main() {
    char buf[16];
    int k, num, dir, score = 0;
    for (int i = 0; i < 4; i++) {
        scanf("%s", buf);
        for (int j = 0; j < 8; j++) gear[i] = gear[i] * 2 + (buf[j] - '0');
    }
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &num, &dir);
        spin(num - 1, dir, 9);
    }
    for (int i = 0; i < 4; i++) score += bit(i, 0) << i;
    printf("%d", score);
    return 0;
}
