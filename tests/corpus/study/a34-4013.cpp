#include <stdio.h>
#include <string.h>

int Mag[5][8], Dir[5];
int K;

void shift(int *p, int d)
{
    int buf[8];
    for (int i = 0; i < 8; ++i) buf[i] = p[(i - d + 8) % 8];
    memcpy(p, buf, sizeof(buf));
}

int solve()
{
    for (int c = 0; c < K; ++c) {
        int no, d;
        scanf("%d %d", &no, &d);
        memset(Dir, 0, 5);
        Dir[no] = d;
        // 좌
        for (int i = no; i >= 2; --i) {
            if (!(Mag[i][6] ^ Mag[i - 1][2])) break;
            Dir[i - 1] = -Dir[i];
        }
        // 우
        for (int i = no; i <= 3; ++i) {
            if (!(Mag[i][2] ^ Mag[i + 1][6])) break;
            Dir[i + 1] = -Dir[i];
        }
        for (int i = 1; i <= 4; ++i) shift(Mag[i], Dir[i]);
    }
    return Mag[1][0] | Mag[2][0] << 1 | Mag[3][0] << 2 | Mag[4][0] << 3;
}

int main()
{
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; ++t) {
        scanf("%d", &K);
        for (int i = 1; i <= 4; ++i)
            for (int j = 0; j < 8; ++j)
                scanf("%d", &Mag[i][j]);
        printf("#%d %d\n", t, solve());
    }
    return 0;
}
