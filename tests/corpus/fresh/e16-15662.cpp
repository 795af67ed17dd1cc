#include <iostream>
#include <vector>
#include <algorithm>
#include <string>
using namespace std;

void dolrim(string s, int d) {
    if (d == 1) rotate(s.begin(), s.begin() + 7, s.end());
    else rotate(s.begin(), s.begin() + 1, s.end());
}

int main() {
    int T, K;
    cin >> T;
    vector<string> v(T + 1);
    for (int i = 1; i <= T; i++) cin >> v[i];
    cin >> K;
    while (K--) {
        int x, d;
        cin >> x >> d;
        // 돌아가는 구간
        int lo = x, hi = x;
        while (lo > 1 && v[lo - 1][2] != v[lo][6]) lo--;
        while (hi < T && v[hi][2] != v[hi + 1][6]) hi++;
        for (int i = lo; i <= hi; i++)
            dolrim(v[i], (i + x) % 2 ? -d : d);
    }
    int cnt = 0;
    for (int i = 1; i < T; i++)
        cnt += v[i][0] - '0';
    cout << cnt << '\n';
}
