// BOJ 15662 톱니바퀴 (2)
// 실제로 돌리면 시간초과 날거같아서 12시 인덱스만 관리
#include <bits/stdc++.h>
#define FASTIO ios::sync_with_stdio(0); cin.tie(0);
#define pii pair<int,int>
using namespace std;

int T, K;
string s[1002];
int head[1002];

char L(int i) { return s[i][(head[i] + 6) % 8]; }
char R(int i) { return s[i][(head[i] + 2) % 8]; }

int main() {
	FASTIO
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> s[i];
	cin >> K;
	while (K--) {
		int n, d; cin >> n >> d;
		int lo = n, hi = n;
		// 같이 도는 구간 구하기
		while (lo > 1 && L(lo) != R(lo - 1)) lo--;
		while (hi < T && R(hi) != L(hi + 1)) hi++;
		//cout << lo << "~" << hi << "\n";
		for (int i = lo; i <= hi; i++) {
			int nd = (abs(i - n) % 2 == 0) ? d : -d;
			head[i] = (head[i] + nd + 8) % 8;
		}
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++)
		if (s[i][0] == '1') cnt++;
	cout << cnt << "\n";
	return 0;
}
