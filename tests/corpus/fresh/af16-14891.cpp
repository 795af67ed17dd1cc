#include <bits/stdc++.h>
using namespace std;

bitset<8> G[5];
int plan[6];

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    for (int i = 1; i <= 4; i++) cin >> G[i];
    int K; cin >> K;
    for (int t = 0; t < K; t++) {
        int n; cin >> n;
        memset(plan, 0, sizeof plan);
        cin >> plan[n];
        // 같으면 0이 곱해져서 알아서 멈춤
        for (int i = n + 1; i <= 4; i++) plan[i] = -plan[i-1] * (G[i-1][2] != G[i][6]);
        for (int i = n - 1; i >= 1; i--) plan[i] = -plan[i+1] * (G[i][2] != G[i+1][6]);
        for (int i = 1; i <= 4; i++) {
            if (plan[i] == 1) G[i] = (G[i] << 1) | (G[i] >> 7);
            if (plan[i] == -1) G[i] = (G[i] >> 1) | (G[i] << 7);
        }
    }
    int s = 0;
    for (int i = 4; i >= 1; i--) s = s * 2 + G[i][0];
    cout << s;
}
