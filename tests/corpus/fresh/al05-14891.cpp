#include <cstdio>
// 비트마스킹 공부한 기념으로 써봄
// 12시 = 제일 왼쪽 비트
int w[4];

int nal(int g, int idx) { return (w[g] >> (7 - idx)) & 1; }

void spin(int g, int d)
{
    if (d == 1)
        w[g] = (w[g] >> 1) | ((w[g] & 1) << 7);
    else
        w[g] = ((w[g] << 1) & 255) | (w[g] & 128);
}

void chain(int g, int d, int from)
{
    if (g > 0 && from != g - 1 && nal(g, 6) != nal(g - 1, 2)) chain(g - 1, -d, g);
    if (g < 3 && from != g + 1 && nal(g, 2) != nal(g + 1, 6)) chain(g + 1, -d, g);
    spin(g, d);
}

int main()
{
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; j++) {
            int x;
            scanf("%1d", &x); // 한 글자씩 받는 법!
            w[i] = w[i] * 2 + x;
        }
    int k;
    scanf("%d", &k);
    for (int i = 0; i < k; i++) {
        int g, d;
        scanf("%d %d", &g, &d);
        chain(g - 1, d, g - 1);
        // printf("%d %d %d %d\n", w[0], w[1], w[2], w[3]);
    }
    int res = 0;
    for (int i = 0; i < 4; i++) res += nal(i, 0) << i;
    printf("%d\n", res);
    return 0;
}
