#include <iostream>
#include <queue>
#include <algorithm>
#include <cstring>
using namespace std;

string wheel[5];
bool visited[5];
int turnDir[5];

void bfs(int s, int d) {
    memset(visited, false, sizeof(visited));
    memset(turnDir, 0, sizeof(turnDir));
    queue<pair<int, int>> q;
    q.push(make_pair(s, d));

    while (!q.empty()) {
        int cur = q.front().first;
        int cd = q.front().second;
        q.pop();
        turnDir[cur] = cd;

        if (cur - 1 >= 1 && !visited[cur - 1] && wheel[cur][6] != wheel[cur - 1][2])
            q.push(make_pair(cur - 1, -cd));
        if (cur + 1 <= 4 && !visited[cur + 1] && wheel[cur][2] != wheel[cur + 1][6])
            q.push(make_pair(cur + 1, -cd));
    }
}

int main() {
    for (int i = 1; i <= 4; i++) cin >> wheel[i];
    int K;
    cin >> K;
    for (int i = 0; i < K; i++) {
        int s, d;
        cin >> s >> d;
        bfs(s, d);
        for (int j = 1; j <= 4; j++) {
            if (turnDir[j] == 1) rotate(wheel[j].begin(), wheel[j].begin() + 7, wheel[j].end());
            if (turnDir[j] == -1) rotate(wheel[j].begin(), wheel[j].begin() + 1, wheel[j].end());
        }
    }
    int score = 0;
    for (int i = 4; i >= 1; i--) score = score * 2 + (wheel[i][0] - '0');
    cout << score << endl;
}
