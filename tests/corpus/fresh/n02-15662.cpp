// 톱니바퀴(2) - 1번 문제 코드 재활용
#include <iostream>
#include <vector>
#include <deque>
#include <string>
#include <cmath>
using namespace std;

int T, K;
deque<int> dq[1001];
vector<pair<int, int>> v; // 돌릴 톱니, 방향

void go() {
	for (int i = 0; i < v.size(); i++) {
		int x = v[i].first;
		if (v[i].second == 1) {
			dq[x].push_front(dq[x].back());
			dq[x].pop_back();
		}
		else {
			dq[x].push_back(dq[x].front());
			dq[x].pop_front();
		}
	}
	v.clear();
}

int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	cin >> T;
	for (int i = 0; i < T; i++) {
		string s; cin >> s;
		for (int j = 0; j < 8; j++) dq[i].push_back(s[j] - '0');
	}
	cin >> K;
	while (K--) {
		int n, d;
		cin >> n >> d;
		n--;
		v.push_back({ n,d });
		int nd = d;
		// 왼쪽
		for (int i = n; i > 0; i--) {
			if (dq[i][6] == dq[i - 1][2]) break;
			nd *= -1;
			v.push_back({ i - 1,nd });
		}
		// 오른쪽
		for (int i = n; i < T - 1; i++) {
			if (dq[i][2] == dq[i + 1][6]) break;
			nd *= -1;
			v.push_back({ i + 1,nd });
		}
		go();
	}
	int ans = 0;
	for (int i = 0; i < T; i++) {
		if (dq[i][0] == 1) ans += pow(2, i);
	}
	cout << ans << "\n";
	return 0;
}
