#include <bits/stdc++.h>
using namespace std;

int T, K;
string topni[1001];
int way[1001];

void dolligi(string& s, int d) {
    if (d == 1) rotate(s.begin(), s.end() - 1, s.end());
    if (d == -1) rotate(s.begin(), s.begin() + 1, s.end());
}

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    cin >> T;
    for (int i = 0; i < T; i++) cin >> topni[i];
    cin >> K;
    for (int k = 0; k < K; k++) {
        int a, b;
        cin >> a >> b;
        memset(way, 0, T); // 초기화 꼭!!
        way[--a] = b;
        for (int i = a + 1; i < T; i++) {
            if (topni[i - 1][2] == topni[i][6]) break;
            way[i] = -way[i - 1];
        }
        for (int i = a - 1; i >= 0; i--) {
            if (topni[i + 1][6] == topni[i][2]) break;
            way[i] = -way[i + 1];
        }
        for (int i = 0; i < T; i++) dolligi(topni[i], way[i]);
        // for (int i = 0; i < T; i++) cout << topni[i] << endl;
    }
    cout << count_if(topni, topni + T, [](string& s) { return s[0] == '1'; }) << '\n';
}
