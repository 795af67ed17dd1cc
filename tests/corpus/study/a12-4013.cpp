#include<iostream>
#include<deque>
#include<vector>
using namespace std;

deque<int> m[4];
int T, K;

void Input() {
	cin >> K;
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) {
			int x; cin >> x;
			m[i].push_back(x);
		}
	}
}

void Move(int n, int d) {
	vector<pair<int, int> > v;
	v.push_back(make_pair(n, d));
	for (int i = n, dd = -d; i < 3 && m[i][2] != m[i + 1][6]; i++, dd = -dd)
		v.push_back(make_pair(i + 1, dd));
	for (int i = n, dd = -d; i > 0 && m[i][6] != m[i - 1][2]; i--, dd = -dd)
		v.push_back(make_pair(i - 1, dd));

	//한꺼번에 회전
	for (int i = 0; i < v.size(); i++) {
		int w = v[i].first;
		if (v[i].second == 1) {
			int tmp = m[w].back(); m[w].pop_back();
			m[w].push_front(tmp);
		}
		else {
			int tmp = m[w].front(); m[w].pop_front();
			m[w].push_back(tmp);
		}
	}
}

int main() {
	cin >> T;
	for (int tc = 0; tc < T; tc++) {
		Input();
		for (int i = 0; i < K; i++) {
			int a, b;
			cin >> a >> b;
			Move(a - 1, b);
		}
		int Answer = 0, p = 1;
		for (int i = 0; i < 4; i++) {
			Answer += m[i].front() * p;
			p *= 2;
		}
		cout << "#" << tc << " " << Answer << endl;
	}
}
