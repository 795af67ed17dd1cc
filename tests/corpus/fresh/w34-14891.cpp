#include <cstdio>
#include <cstring>

char t[4][10];
int isDiff[4];
int cmd[4];
bool on[4];

void turnR(int n) {
    char buf[10];
    strcpy(buf, t[n]);
    for (int i = 1; i < 8; i++) t[n][i] = buf[i - 1];
    t[n][0] = buf[7];
}

void turnL(int n) {
    char buf[10];
    strcpy(buf, t[n]);
    for (int i = 0; i < 7; i++) t[n][i] = buf[i + 1];
    t[n][7] = buf[0];
}

int calc() {
    int s = 0;
    int p[4] = {1, 2, 4, 8};
    for (int i = 0; i < 4; i++) {
        if (t[i][1] == '1') s += p[i];
    }
    return s;
}

void recur(int n, int d, int from) {
    if (n < 0 || n > 3) return;
    // from 0 왼쪽 1 오른쪽
    return;
}

int main() {
    int k;
    for (int i = 0; i < 4; i++) scanf("%s", t[i]);
    scanf("%d", &k);

    while (k--) {
        int n, d;
        scanf("%d %d", &n, &d);
        n--;
        for (int i = 0; i < 4; i++) {
            on[i] = false;
            cmd[i] = 0;
            isDiff[i] = 0;
        }
        for (int i = 0; i < 3; i++) {
            if (t[i][2] != t[i + 1][6]) isDiff[i] = 1;
        }
        on[n] = true;
        cmd[n] = d;
        for (int i = n; i < 3; i++) {
            if (!isDiff[i]) break;
            on[i + 1] = true;
            cmd[i + 1] = -cmd[i];
        }
        for (int i = n; i > 0; i--) {
            if (!isDiff[i]) break;
            on[i - 1] = true;
            cmd[i - 1] = -cmd[i];
        }
        for (int i = 0; i < 4; i++) {
            if (on[i]) {
                if (cmd[i] == 1) turnR(i);
                else if (cmd[i] == 0) turnL(i);
            }
        }
        printf("%d\n", calc());
    }
    return 0;
}
