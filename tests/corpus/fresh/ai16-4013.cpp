#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
vector<int> mag[4];
int K;

void spin(int n, int d) {
	if (d == 1) rotate(mag[n].begin(), mag[n].begin() + 7, mag[n].begin() + 8);
	else rotate(mag[n].begin(), mag[n].begin() + 1, mag[n].begin() + 8);
}
// from : 0 시작, 1 왼쪽에서 옴, 2 오른쪽에서 옴
void go(int n, int d, int from) {
	if (from == 0) {
		if (n > 0 && mag[n - 1][2] != mag[n][6]) go(n - 1, -d, 2);
		if (n < 3 && mag[n + 1][6] != mag[n][2]) go(n + 1, -d, 1);
	}
	else if (from == 1) {
		if (n < 3 && mag[n + 1][6] != mag[n][2]) go(n + 1, -d, 1);
	}
	else if (from == 2) {
		if (n > 0 && mag[n - 1][2] != mag[n][6]) go(n - 1, -d, 2);
	}
	spin(n, d);
}
int main(int argc, char** argv) {
	int test_case, T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case) {
		cin >> K;
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				int x; cin >> x;
				mag[i].push_back(x);
			}
		}
		for (int i = 0; i < K; i++) {
			int a, b; cin >> a >> b;
			go(a - 1, b, 0);
		}
		int ret = 0;
		for (int i = 3; i >= 0; i--) ret = ret * 2 + mag[i][0];
		cout << "#" << test_case << " " << ret << "\n";
	}
	return 0;
}
