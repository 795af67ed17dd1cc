#include <iostream>
#include <deque>
using namespace std;

class Line {
public:
    deque<int> w[4];
    void load() {
        for (int i = 0; i < 4; i++) {
            int x; cin >> x;
            for (int j = 0; j < 8; j++) { w[i].push_front(x % 10); x /= 10; }
        }
    }
    void work(int i, int d, int from) {
        int times = d == 1 ? 1 : 7;   // 반시계 = 시계 7번
        while (times--) { w[i].push_front(w[i].back()); w[i].pop_back(); }
        if (i > 0 && from != i - 1 && w[i][2] != w[i-1][6]) work(i - 1, -d, i);
        if (i < 3 && from != i + 1 && w[i][2] != w[i+1][6]) work(i + 1, -d, i);
    }
    int report() {
        int r = 0;
        for (int i = 0; i < 4; i++) {
            if (w[i][0] == 1);
                r += 1 << i;
        }
        return r;
    }
};

int main() {
    Line f;
    f.load();
    int k, n, d;
    cout << "회전 횟수: ";
    cin >> k;
    while (k-- && cin >> n >> d) f.work(n - 1, d, -9);
    cout << f.report();
}
