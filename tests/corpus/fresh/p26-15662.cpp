#include <iostream>
#include <algorithm>
#include <string>
#include <vector>
#define FOR(i, a, b) for (int i = (a); i < (b); i++)
using namespace std;

int n, m;
vector<string> s;
vector<int> grp; // 같이 도는 톱니끼리 같은 번호

void makeGroup() {
	grp.assign(n, 0);
	FOR(i, 1, n) {
		if (s[i - 1][2] != s[i][6]) grp[i] = grp[i - 1];
		else grp[i] = grp[i - 1] + 1;
	}
}

int main() {
	cin >> n;
	s.resize(n);
	FOR(i, 0, n) cin >> s[i];
	makeGroup(); // 전처리

	cin >> m;
	FOR(q, 0, m) {
		int x, d;
		cin >> x >> d;
		x--;
		FOR(i, 0, n) {
			if (grp[i] != grp[x]) continue;
			int nd = (abs(i - x) % 2) ? -d : d;
			if (nd == 1) s[i] = s[i].back() + s[i].substr(0, 7);
			else s[i] = s[i].substr(1) + s[i].front();
			cout << "q=" << q << " i=" << i << " dir=" << nd << " " << s[i] << "\n";
		}
	}

	int ret = 0;
	FOR(i, 0, n) ret += s[i][0] - '0';
	cout << ret;
}
