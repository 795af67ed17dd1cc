// 톱니바퀴(2) - 14891 코드 재활용
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int T, K;
string wheel[1001];

void clockwise(int n) {
	char last = wheel[n][7];
	for (int i = 7; i >= 1; i--) wheel[n][i] = wheel[n][i - 1];
	wheel[n][0] = last;
}
void counterclockwise(int n) {
	char first = wheel[n][0];
	for (int i = 0; i <= 6; i++) wheel[n][i] = wheel[n][i + 1];
	wheel[n][7] = first;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(0);
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> wheel[i];
	cin >> K;
	while (K--) {
		int num, dir;
		cin >> num >> dir;
		vector<pair<int, int>> v; // 돌릴 애들 (번호, 방향)
		v.push_back({ num, dir });

		// 오른쪽
		int nd = dir;
		for (int i = num + 1; i <= 4; i++) {
			nd *= -1;
			if (wheel[i - 1][2] == wheel[i][6]) break;
			v.push_back({ i, nd });
		}
		// 왼쪽
		nd = dir;
		for (int i = num - 1; i >= 1; i--) {
			nd *= -1;
			if (wheel[i + 1][6] == wheel[i][2]) continue;
			v.push_back({ i, nd });
		}

		for (int i = 0; i < v.size(); i++) {
			//cout << v[i].first << "번 " << v[i].second << endl;
			if (v[i].second == 1) clockwise(v[i].first);
			else counterclockwise(v[i].first);
		}
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++) {
		if (wheel[i][0] == '1') cnt++; // S극
	}
	cout << cnt << "\n";
	return 0;
}
