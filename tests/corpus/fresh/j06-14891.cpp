#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int map[4][8];
bool visited[4];
int dx[2] = { -1, 1 };

void spin(int x, int d) {
    if (d == 1) { //시계
        int tmp = map[x][7];
        for (int i = 0; i < 7; i++)
            map[x][i + 1] = map[x][i];
        map[x][0] = tmp;
    }
    else { //반시계
        int tmp = map[x][0];
        for (int i = 0; i < 7; i++)
            map[x][i] = map[x][i + 1];
        map[x][7] = tmp;
    }
}
void bfs(int s, int d) {
    queue<pair<int, int> > q;
    q.push(make_pair(s, d));
    visited[s] = true;
    while (!q.empty()) {
        int x = q.front().first, dir = q.front().second;
        q.pop();
        for (int i = 0; i < 2; i++) {
            int nx = x + dx[i];
            if (nx < 0 || nx > 3 || visited[nx]) continue;
            if ((i == 0 && map[x][6] != map[nx][2]) || (i == 1 && map[x][2] != map[nx][6])) {
                visited[nx] = true;
                q.push(make_pair(nx, -dir));
            }
        }
        spin(x, dir);
    }
}
int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; j++)
            scanf("%1d", &map[i][j]);
    int k, a, b;
    scanf("%d", &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        bfs(a - 1, b);
    }
    printf("%d\n", map[0][0] + map[1][0] * 2 + map[2][0] * 4 + map[3][0] * 6);
    return 0;
}
