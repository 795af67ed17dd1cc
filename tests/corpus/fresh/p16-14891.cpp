#include <iostream>
#include <vector>
#include <queue>
using namespace std;

struct Info {
    int idx;
    int dir;
    int from;
};

vector<vector<int>> gear(4, vector<int>(8));

// 한 칸 회전
void turnGear(vector<int> g, int dir) {
    if (dir == 1) {
        g.insert(g.begin(), g[7]);
        g.pop_back();
    } else {
        g.push_back(g[0]);
        g.erase(g.begin());
    }
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) {
            char c;
            cin >> c;
            gear[i][j] = c - '0';
        }
    }
    int k;
    cin >> k;
    for (int t = 0; t < k; t++) {
        int a, b;
        cin >> a >> b;
        queue<Info> q;
        q.push({a - 1, b, -1});
        while (!q.empty()) {
            Info cur = q.front();
            q.pop();
            // 옆 톱니 먼저 큐에 넣고 나서 돌리기
            if (cur.idx - 1 >= 0 && cur.idx - 1 != cur.from) {
                if (gear[cur.idx][6] != gear[cur.idx - 1][2]) q.push({cur.idx - 1, -cur.dir, cur.idx});
            }
            if (cur.idx + 1 < 4 && cur.idx + 1 != cur.from) {
                if (gear[cur.idx][2] != gear[cur.idx + 1][6]) q.push({cur.idx + 1, -cur.dir, cur.idx});
            }
            turnGear(gear[cur.idx], cur.dir);
        }
    }
    int answer = 0;
    for (int i = 0; i < 4; i++) {
        if (gear[i][0]) answer += i + 1;
    }
    cout << answer << endl;
}
