#include <iostream>
#include <queue>
#include <string>
using namespace std;

string tob[1002];
bool dasyeo[1002];
int T, K;

void bfs(int s, int d) {
    queue<pair<int,int>> q;
    q.push({s, d});
    dasyeo[s] = true;
    while (!q.empty()) {
        int x = q.front().first, w = q.front().second;
        q.pop();
        if (x > 1 && !dasyeo[x-1] && tob[x-1][2] != tob[x][6]) {
            dasyeo[x-1] = true;
            q.push({x-1, -w});
        }
        if (x < T && !dasyeo[x+1] && tob[x+1][6] != tob[x][2]) {
            dasyeo[x+1] = true;
            q.push({x+1, -w});
        }
        // 양옆 다 봤으니 돌림
        int cut = (w == 1) ? 7 : 1;
        tob[x] = tob[x].substr(cut) + tob[x].substr(0, cut);
    }
}

int main() {
    cin >> T;
    for (int i = 1; i <= T; i++) cin >> tob[i];
    cin >> K;
    for (int i = 0; i < K; i++) {
        int a, b; cin >> a >> b;
        bfs(a, b);
    }
    int cnt = 0;
    for (int i = 0; i < T; i++) if (tob[i][0] == '1') cnt++;
    cout << cnt;
}
