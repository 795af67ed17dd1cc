#include <iostream>
#include <string>
#include <vector>
using namespace std;

string tob[5];
int dir[5];

void sigye(int n) {
	char t = tob[n][7];
	for (int i = 7; i >= 1; i--) tob[n][i] = tob[n][i - 1];
	tob[n][0] = t;
}
void bansigye(int n) {
	auto& t = tob[n].front();
	for (int i = 0; i < 7; i++) tob[n][i] = tob[n][i + 1];
	tob[n].back() = t;
}
void show() {
	for (int i = 1; i <= 4; i++) cout << tob[i] << "\n";
}
int main() {
	for (int i = 1; i <= 4; i++) cin >> tob[i];
	int k; cin >> k;
	while (k--) {
		int a, b; cin >> a >> b;
		dir[1] = dir[2] = dir[3] = dir[4] = 0;
		dir[a] = b;
		// 3번이면 다 퍼짐
		for (int r = 0; r < 3; r++) {
			for (int i = 1; i < 4; i++) {
				if (tob[i][2] == tob[i + 1][6]) continue;
				if (dir[i] != 0) dir[i + 1] = -dir[i];
				else if (dir[i + 1] != 0) dir[i] = -dir[i + 1];
			}
		}
		for (int i = 1; i <= 4; i++) {
			if (dir[i] == 1) sigye(i);
			if (dir[i] == -1) bansigye(i);
		}
		//show();
	}
	int sum = 0;
	if (tob[1][0] == '1') sum += 1;
	if (tob[2][0] == '1') sum += 2;
	if (tob[3][0] == '1') sum += 4;
	if (tob[4][0] == '1') sum += 8;
	cout << sum;
}
