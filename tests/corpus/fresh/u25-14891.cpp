#include <cstdio>
#include <vector>
#include <utility>
using namespace std;

char w[5][10];
int off[5];

char at(int n, int p) {
    return w[n][((p - off[n]) % 8 + 8) % 8];
}

int main(void) {
    for (int i = 1; i <= 4; i++) scanf("%s", w[i]);
    int k;
    scanf("%d", &k);

    for (int t = 0; t < k; t++) {
        int a, b;
        scanf("%d %d", &a, &b);

        vector<pair<int, int> > nb; // 번호, 방향
        int c = b;
        for (int i = a - 1; i >= 1 && at(i, 2) != at(i + 1, 6); i--) {
            c = -c;
            nb.push_back(make_pair(i, c));
        }
        c = b;
        for (int i = a + 1; i <= 4 && at(i, 6) != at(i - 1, 2); i++) {
            c = -c;
            nb.push_back(make_pair(i, c));
        }

        if (nb.empty()) continue;

        off[a] += b;
        for (int i = 0; i < (int)nb.size(); i++)
            off[nb[i].first] += nb[i].second;
    }

    int s = 0;
    for (int i = 1; i <= 4; i++) s += (at(i, 0) - '0') * (1 << (i - 1));
    printf("%d", s);
    return 0;
}
