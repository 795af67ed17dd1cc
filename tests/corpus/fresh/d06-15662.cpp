// 톱니바퀴(2) - 14891 코드 재활용
#include <cstdio>
#include <vector>
#include <algorithm>
#define FOR(i,n) for(int i=0;i<(n);i++)
using namespace std;

int T, K;
vector<vector<int>> v;

int main() {
    scanf("%d", &T);
    v.assign(T, vector<int>(8));
    FOR(i, T) FOR(j, 8) scanf("%1d", &v[i][j]);
    scanf("%d", &K);
    FOR(q, K) {
        int no, dir;
        scanf("%d %d", &no, &dir);
        no--;
        int lo = no, hi = no;   // 같이 도는 구간
        while (lo > 0 && v[lo - 1][2] != v[lo][6]) lo--;
        while (hi < 3 && v[hi][2] != v[hi + 1][6]) hi++;
        for (int i = lo; i <= hi; i++) {
            int d = (i - no) % 2 == 0 ? dir : -dir;
            if (d == 1) rotate(v[i].begin(), v[i].begin() + 7, v[i].end());
            else rotate(v[i].begin(), v[i].begin() + 1, v[i].end());
        }
    }
    int cnt = 0;
    FOR(i, T) cnt += v[i][0];
    printf("%d\n", cnt);
}
