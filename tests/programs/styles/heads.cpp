#include <cstdio>

char pole[5][10];
int head[5];

int main() {
    for (int i = 1; i <= 4; i++) scanf("%s", pole[i]);
    int K;
    scanf("%d", &K);
    for (int k = 0; k < K; k++) {
        int no, way;
        scanf("%d %d", &no, &way);
        int lo = no, hi = no;
        while (lo > 1 && pole[lo][(head[lo] + 6) % 8] != pole[lo - 1][(head[lo - 1] + 2) % 8]) lo--;
        while (hi < 4 && pole[hi][(head[hi] + 2) % 8] != pole[hi + 1][(head[hi + 1] + 6) % 8]) hi++;
        for (int i = lo; i <= hi; i++) {
            int now = (i + no) % 2 == 0 ? way : -way;
            if (now == 1) head[i] = (head[i] + 7) % 8;
            else head[i] = (head[i] + 1) % 8;
        }
    }
    int total = 0, point = 1;
    for (int i = 1; i <= 4; i++) {
        if (pole[i][head[i]] == '1') total += point;
        point *= 2;
    }
    printf("%d\n", total);
}
