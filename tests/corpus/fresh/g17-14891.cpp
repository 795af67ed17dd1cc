#include <cstdio>

struct Wheel {
    char t[10];
    int head;
    int plan;
    char at(int k) { return t[(head + k) % 8]; }
    void apply() {
        head = (head + plan + 8) % 8;
    }
} w[4];

int K;

void input() {
    for (int i = 0; i < 4; i++) scanf("%s", w[i].t);
    scanf("%d", &K);
}

void simul(int n, int d) {
    for (auto x : w) x.plan = 0; // 초기화
    w[n].plan = d;
    for (int i = n + 1; i < 4; i++) {
        if (w[i - 1].at(2) == w[i].at(6)) break;
        w[i].plan = -w[i - 1].plan;
    }
    for (int i = n - 1; i >= 0; i--) {
        if (w[i + 1].at(6) == w[i].at(2)) break;
        w[i].plan = -w[i + 1].plan;
    }
    for (int i = 0; i < 4; i++) w[i].apply();
}

int main() {
    input();
    while (K--) {
        int n, d;
        scanf("%d %d", &n, &d);
        simul(n - 1, d);
    }
    int res = 0;
    for (int i = 3; i >= 0; i--) res = res * 2 + (w[i].at(0) == '1');
    printf("%d\n", res);
}
