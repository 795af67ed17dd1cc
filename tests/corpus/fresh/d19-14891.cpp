#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int arr[4][8];
int chk[4];

void rotation(int idx, int dir) {
    if (dir == 1) {
        int temp = arr[idx][7];
        for (int i = 6; i >= 0; i--) arr[idx][i + 1] = arr[idx][i];
        arr[idx][0] = temp;
    }
    else {
        // 반시계
    }
}

void bfs(int s, int dir) {
    queue<pair<int, int>> q;
    memset(chk, 0, sizeof(chk));
    q.push({ s, dir });
    while (!q.empty()) {
        int cur = q.front().first;
        int cd = q.front().second;
        q.pop();
        if (cur + 1 < 4 && !visited[cur + 1] && arr[cur][2] != arr[cur + 1][6]) {
            q.push({ cur + 1, -cd });
        }
        //if (cur - 1 >= 0 && 
    }
    for (int i = 0; i < 4; i++) {
        if (chk[i] != 0) rotation(i, chk[i]);
    }
}

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; j++)
            cin >> arr[i][j];

    int k; cin >> k;
    for (int i = 0; i < k; i++) {
        int a, b; cin >> a >> b;
        bfs(a - 1, b);
    }

    int ret = 0;
    for (int i = 0; i < 4; i++) ret += arr[i][0] * (1 << i);
    cout << ret << '\n';
}
