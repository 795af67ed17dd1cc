#include <stdio.h>

char teeth[1000][9];
int top[1000];

int grips(int i) {
    return teeth[i][(top[i] + 2) % 8] != teeth[i + 1][(top[i + 1] + 6) % 8];
}

int main(void) {
    int t, k, n, way, count = 0;
    scanf("%d", &t);
    for (int i = 0; i < t; i++) scanf("%s", teeth[i]);
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &n, &way);
        int left = n - 1, right = n - 1;
        if (t == 2 && grips(0)) {
            left = 0;
            right = 1;
        } else if (t > 2) {
            while (left > 0 && grips(left - 1)) left--;
            while (right < t - 1 && grips(right)) right++;
        }
        for (int i = left; i <= right; i++)
            top[i] = (top[i] + 8 + ((i + n) % 2 == 1 ? -way : way)) % 8;
    }
    for (int i = 0; i < t; i++) count += teeth[i][top[i]] == '1';
    printf("%d\n", count);
    return 0;
}
