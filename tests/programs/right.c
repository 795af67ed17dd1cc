/* A right solution to boj-14891. The tests edit it into wrong ones. */
#include <stdio.h>
#include <stdlib.h>

static int gears[4];
static int visited[4];

static int differ(int i) { return (gears[i] >> 5 & 1) != (gears[i + 1] >> 1 & 1); }

static void rotate(int i, int way) {
    int g = gears[i];
    gears[i] = way == 1 ? g >> 1 | (g & 1) << 7 : (g << 1 | (g >> 7 & 1)) & 255;
}

static void spread(int i, int way) {
    visited[i] = 1;
    if (i > 0 && !visited[i - 1] && differ(i - 1)) spread(i - 1, -way);
    if (i < 3 && !visited[i + 1] && differ(i)) spread(i + 1, -way);
    rotate(i, way);
}

int main(void) {
    char teeth[9];
    int moves, number, way, score = 0;
    for (int i = 0; i < 4 && scanf("%8s", teeth) == 1; i++) gears[i] = (int)strtol(teeth, NULL, 2);
    if (scanf("%d", &moves) != 1) return 1;
    while (moves-- && scanf("%d %d", &number, &way) == 2) {
        for (int i = 0; i < 4; i++) visited[i] = 0;
        spread(number - 1, way);
    }
    for (int i = 0; i < 4; i++) score += (gears[i] >> 7 & 1) << i;
    printf("%d\n", score);
    return 0;
}
