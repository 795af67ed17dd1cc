#include <stdio.h>
#include <vector>
using namespace std;

int T, K;
vector<int> v[1001];
int chk[1001];

void dolrigi(int x, int dir) {
    if (dir = 1) {
        int b = v[x][7];
        v[x].pop_back();
        v[x].insert(v[x].begin(), b);
    }
    else {
        int f = v[x][0];
        v[x].erase(v[x].begin());
        v[x].push_back(f);
    }
}

// 두 바퀴가 맞물려 도는지
bool together(int l, int r) {
    if (v[l][2] == v[r][6]) return true;
    return false;
}

int main() {
    scanf("%d", &T);
    for (int i = 1; i <= T; i++) {
        for (int j = 0; j < 8; j++) {
            int x;
            scanf("%1d", &x);
            v[i].push_back(x);
        }
    }
    scanf("%d", &K);
    for (int z = 0; z < K; z++) {
        int a, b;
        scanf("%d%d", &a, &b);
        chk[a] = b;
        for (int i = a; i > 1; i--) {
            if (!together(i - 1, i)) break;
            chk[i - 1] = -chk[i];
        }
        for (int i = a; i < T; i++) {
            if (!together(i, i + 1)) break;
            chk[i + 1] = -chk[i];
        }
        for (int i = 1; i <= T; i++) {
            if (chk[i] != 0) dolrigi(i, chk[i]);
            chk[i] = 0;
        }
    }
    int cnt = 0;
    for (int i = 1; i < T; i++) {
        if (v[i][0] == 1) cnt++;
    }
    printf("%d\n", cnt);
}
