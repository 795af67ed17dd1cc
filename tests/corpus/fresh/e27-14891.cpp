#include <iostream>
#include <vector>
#include <string>
using namespace std;

vector<char> tob[4];

void Rotate(int n, int d) {
	vector<char>& v = tob[n];
	if (d == 1) { char c = v.back(); v.pop_back(); v.insert(v.begin(), c); }
	else { char c = v[0]; v.erase(v.begin()); v.push_back(c); }
}

void Right(int n, int d) {
	if (n == 4 || tob[n - 1][2] == tob[n][6]) return;
	Right(n + 1, -d);
	Rotate(n, d);
}

void Left(int n, int d) {

}

int main() {
	for (int i = 0; i < 4; i++) {
		string s; cin >> s;
		tob[i].assign(s.begin(), s.end());
	}
	int k; cin >> k;
	while (k--) {
		int num, way;
		cin >> num >> way;
		Right(num, -way);
		Left(num - 2, -way);
		Rotate(num - 1, dir);
		int score = 0;
		for (int i = 0; i < 4; i++) score += (tob[i][0] - '0') << i;
		cout << score << endl;
	}
}
