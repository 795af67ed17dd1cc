#include <iostream>
#include <list>
using namespace std;

list<char> gear[5];
char lft[5], right[5];

void save() {
    for (int i = 1; i <= 4; i++) {
        right[i] = *next(gear[i].begin(), 2);
        lft[i] = *next(gear[i].begin(), 6);
    }
}

void run(int n, int d, int step) {
    list<char>& g = gear[n];
    if (d == 1) g.splice(g.begin(), g, prev(g.end()));
    else g.splice(g.end(), g, g.begin());
    // step 0이면 양쪽 다
    if (step >= 0 && n < 4 && right[n] != lft[n + 1]) run(n + 1, !d, 1);
    if (step <= 0 && n > 1 && lft[n] != right[n - 1]) run(n - 1, !d, -1);
}

int main() {
    for (int i = 1; i <= 4; i++)
        for (int j = 0; j < 8; j++) { char c; cin >> c; gear[i].push_back(c); }
    int K; cin >> K;
    save();
    for (int i = 0; i < K; i++) {
        int a, b; cin >> a >> b;
        run(a, b, 0);
    }
    int r = 0;
    for (int i = 1; i <= 4; i++) r += (gear[i].front() == '1') << (i - 1);
    cout << r;
}
