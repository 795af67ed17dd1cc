#include <cstdio>
// 설비 일 할때 쓰던 엔코더 방식
struct Motor { int pole[8]; int origin; } M[4];

int sensor(int m, int pos) { return M[m].pole[(M[m].origin + pos) % 8]; }

void drive(int m, int d, int side) {
    if (side <= 0 && m > 0 && sensor(m, 6) != sensor(m - 1, 2)) drive(m - 1, -d, -1);
    if (side >= 0 && m < 3 && sensor(m, 2) != sensor(m + 1, 6)) drive(m + 1, -d, 1);
    M[m].origin = (M[m].origin - d) % 8;
}

int main() {
    for (int m = 0; m < 4; m++)
        for (int p = 0; p < 8; p++) scanf("%1d", &M[m].pole[p]);
    int k;
    scanf("%d", &k);
    while (k--) {
        int m, d;
        scanf("%d %d", &m, &d);
        drive(m - 1, d, 0);
        //printf("%d %d %d %d\n", M[0].origin, M[1].origin, M[2].origin, M[3].origin);
    }
    printf("%d\n", sensor(0,0) + 2*sensor(1,0) + 4*sensor(2,0) + 8*sensor(3,0));
}
