#include <iostream>
#include <algorithm>
#include <string>
#include <vector>
using namespace std;
typedef pair<int,int> pii;

int T, K;
string tob[1004];

int main() {
    cin >> T;
    for (int i = 1; i <= T; i++) cin >> tob[i];
    cin >> K;
    for (int q = 0; q < K; q++) {
        int a, b;
        cin >> a >> b;
        vector<pii> v{{a, b}};
        for (int i = a, d = -b; i > 1 && tob[i][6] != tob[i-1][2]; i--, d = -d) v.push_back({i-1, d});
        for (int i = a, d = -b; i < T && tob[i][2] != tob[i+1][6]; i++, d = -d) v.push_back({i+1, d});
        for (pii p : v) {
            string &s = tob[p.first];
            rotate(s.begin(), s.begin() + (p.second == 1 ? 7 : 1), s.end());
        }
    }
    int ret = 0; // S극 개수
    for (int i = 1; i < T; i++) ret += tob[i][0] == '1';
    cout << ret << "\n";
}
