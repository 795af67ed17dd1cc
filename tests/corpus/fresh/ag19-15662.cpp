#include <iostream>
#include <vector>
#include <string>
using namespace std;

vector<string> v;

void cw(int i) {
	v[i].insert(v[i].begin(), v[i].back());
}
void ccw(int i) {
	v[i] = v[i].substr(1) + v[i][0];
}

int main() {
	int t; cin >> t;
	v.resize(t);
	for (auto& s : v) cin >> s;
	int k; cin >> k;
	while (k--) {
		int num, dir; cin >> num >> dir;
		num--;
		vector<pair<int, int>> lst = { {num, dir} };
		int nd = dir;
		// warning 떠서 타입 바꿈
		for (size_t i = num; i >= 0; i--) {
			if (v.at(i)[6] == v.at(i - 1)[2]) break;
			nd = -nd;
			lst.push_back({ i - 1, nd });
		}
		for (size_t i = num; i + 1 < v.size(); i++) {
			if (v.at(i)[2] == v.at(i + 1)[6]) break;
			nd = -dir;
			lst.push_back({ i + 1, nd });
		}
		for (auto p : lst) p.second == 1 ? cw(p.first) : ccw(p.first);
	}
	int cnt = 0;
	for (auto& s : v) cnt += s[0] - '0';
	cout << cnt;
}
