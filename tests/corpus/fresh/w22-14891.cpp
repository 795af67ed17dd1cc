#include <iostream>
#include <string>
#include <vector>

using namespace std;

string gear[4];
int K;
vector<pair<int, int>> v;

void goLeft(int n, int d) {
	if (n < 0) return;
	if (gear[n][2] != gear[n + 1][6]) {
		goLeft(n - 1, -d);
		spin(n, d);
	}
}

void spin(int n, int d) {
	string s = gear[n];
	if (d == 1) {
		gear[n] = s.substr(7) + s.substr(0, 7);
	}
	else {
		gear[n] = s.substr(1) + s.substr(0, 1);
	}
}

void goRight(int n, int d) {
	if (n > 3) return;
	if (gear[n][6] != gear[n - 1][2]) {
		goRight(n - 1, -d);
		spin(n, d);
	}
}

//bool isDiff(int a, int b) {
//	if (a < b) return gear[a][2] != gear[b][6];
//	else
//}

int main() {
	for (int i = 0; i < 4; i++) {
		cin >> gear[i];
	}
	cin >> K;
	for (int i = 0; i < K; i++) {
		int a, b;
		cin >> a >> b;
		v.push_back({ a - 1, b });
	}

	for (int i = 0; i < v.size(); i++) {
		int cur = v[i].first;
		int dir = v[i].second;
		bool lflag = false, rflag = false;

		goLeft(cur - 1, -dir);
		goRight(cur + 1, -dir);
		spin(cur, dir);

		cout << "=====" << i << "=====" << endl;
		for (int j = 0; j < 4; j++) cout << gear[j] << endl;
	}

	int answer = 0;
	int mul = 1;
	for (int i = 0; i < 4; i++) {
		if (gear[i][0] == '1') ans += mul;
		mul *= 2;
	}
	cout << answer;
	return 0;
}
