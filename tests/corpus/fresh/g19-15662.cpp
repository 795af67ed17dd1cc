// 톱니바퀴 1 코드 재활용
#include <iostream>
#include <algorithm>
#include <vector>
using namespace std;

vector<int> tob[1005];
bool visit_[1005];
int t, k;
int count = 0;

void dfs(int x, int d) {
	visit_[x] = true;
	if (x > 1 && !visit_[x - 1] && tob[x][6] != tob[x - 1][2])
		dfs(x - 1, -d);
	if (x < 4 && !visit_[x + 1] && tob[x][2] != tob[x + 1][6])
		dfs(x + 1, -d);

	if (d == 1) {
		tob[x].insert(tob[x].begin(), tob[x].back());
		tob[x].pop_back();
	}
	else {
		tob[x].push_back(tob[x][0]);
		tob[x].erase(tob[x].begin());
	}
	visit_[x] = false;
}

int main() {
	cin >> t;
	for (int i = 1; i <= t; i++) {
		string s; cin >> s;
		for (char c : s) tob[i].push_back(c - 48);
	}
	cin >> k;
	while (k--) {
		int x, d; cin >> x >> d;
		dfs(x, d);
	}
	for (int i = 1; i <= t; i++)
		if (tob[i][0]) count += 1 << (i - 1);
	cout << count;
}
