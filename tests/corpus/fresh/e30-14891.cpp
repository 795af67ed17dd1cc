#include <iostream>
#include <algorithm>
#define FOR(i,a,b) for(int i=a;i<b;i++)
using namespace std;

char G[4][9];

void cw(int n) { for (int i = 7; i > 0; i--) swap(G[n][i], G[n][i - 1]); }
void ccw(int n) { FOR(i, 0, 6) swap(G[n][i], G[n][i + 1]); }

int main() {
	FOR(i, 0, 4) cin >> G[i];
	int K; cin >> K;
	FOR(t, 0, K) {
		int a, b; cin >> a >> b;
		int st[4] = {};
		st[a - 1] = b;
		// 전파
		FOR(rep, 0, 3) FOR(i, 0, 3) {
			if (G[i][2] == G[i + 1][6]) continue;
			if (st[i]) st[i + 1] = -st[i];
			else st[i] = -st[i + 1];
		}
		FOR(i, 0, 4) {
			if (st[i] > 0) cw(i);
			else if (st[i] < 0) ccw(i);
		}
	}
	int res = 0;
	FOR(i, 0, 4) res += (G[i][0] == '1') << i;
	cout << res << '\n';
}
