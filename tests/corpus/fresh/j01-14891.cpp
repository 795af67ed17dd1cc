#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

string topni[5];
int K;

void sigye(int n) {
	char c = topni[n][7];
	topni[n] = c + topni[n].substr(0, 7);
}
void bansigye(int n) {
	char c = topni[n][0];
	topni[n] = topni[n].substr(1) + c;
}
int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	//freopen("input.txt", "r", stdin);
	for (int i = 1; i <= 4; i++) cin >> topni[i];
	cin >> K;
	while (K--) {
		int num, dir;
		cin >> num >> dir;
		vector<pair<int, int>> v; // 돌릴 애들
		v.push_back({ num, dir });
		int nd = dir;
		for (int i = num + 1; i <= 4; i++) {
			if (topni[i - 1][2] == topni[i][6]) break;
			nd *= -1;
			v.push_back({ i, nd });
		}
		nd = dir;
		for (int i = num - 1; i >= 1; i--) {
			if (topni[num][6] == topni[i][2]) break;
			nd *= -1;
			v.push_back({ i, nd });
		}
		for (auto p : v) {
			//cout << p.first << "번 " << p.second << "\n";
			if (p.second == 1) sigye(p.first);
			else bansigye(p.first);
		}
	}
	int sum = 0;
	if (topni[1][0] == '1') sum += 1;
	if (topni[2][0] == '1') sum += 2;
	if (topni[3][0] == '1') sum += 4;
	if (topni[4][0] == '1') sum += 8;
	cout << sum;
}
