#include <cstdio>
#include <queue>
using namespace std;

struct Info { int idx, dir; };
char s[4][10];

void turn(int i, int d) {
    char t[8];
    for (int j = 0; j < 8; j++) t[(j + d + 8) % 8] = s[i][j];
    for (int j = 0; j < 8; j++) s[i][j] = t[j];
}

int main() {
    for (int i = 0; i < 4; i++) scanf("%s", s[i]);
    int k; scanf("%d", &k);
    while (k--) {
        int a, b; scanf("%d %d", &a, &b);
        int chk[4] = {0};
        queue<Info> q;
        q.push({a - 1, b});
        chk[a - 1] = b;
        while (!q.empty()) {
            Info c = q.front();
            int x = c.idx;
            if (x > 0 && !chk[x - 1] && s[x][5] != s[x - 1][2]) {
                chk[x - 1] = -c.dir;
                q.push({x - 1, -c.dir});
            }
            if (x < 3 && !chk[x + 1] && s[x][2] != s[x + 1][6]) {
                chk[x + 1] = -c.dir;
                q.push({x + 1, -c.dir});
            }
        }
        for (int i = 0; i < 4; i++) turn(i, chk[i]);
    }
    // 점수 계산
    int score = 0;
    return 0;
}
