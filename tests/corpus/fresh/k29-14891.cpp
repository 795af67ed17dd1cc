// BOJ 14891 삼성 기출
#include <iostream>
#include <vector>
#include <cmath>
using namespace std;

vector<char> gear[4];
bool link_[3]; // i 와 i+1 극이 다른가
int K;

void input() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; j++) {
            char c; cin >> c;
            gear[i].push_back(c);
        }
    cin >> K;
}
void check() {
    for (int i = 0; i < 3; i++) link_[i] = (gear[i][2] != gear[i + 1][6]);
}
void one(int n, int d) {
    vector<char>& g = gear[n];
    if (d > 0) { char c = g.back(); g.pop_back(); g.insert(g.begin(), c); }
    else { char c = g.front(); g.erase(g.begin()); g.push_back(c); }
}
void simul() {
    check();
    for (int t = 0; t < K; t++) {
        int n, d;
        cin >> n >> d;
        n--;
        one(n, d);
        for (int i = n, x = -d; i < 3 && link_[i]; i++, x = -x) one(i + 1, x);
        for (int i = n - 1, x = -d; i >= 0 && link_[i]; i--, x = -x) one(i, x);
    }
}
int main() {
    input();
    simul();
    int ans = 0;
    for (int i = 0; i < 4; i++) {
        //cout << gear[i][0] << " ";
        if (gear[i][0] == '1') ans += (int)pow(2, i);
    }
    cout << ans << '\n';
    return 0;
}
