#include <iostream>
#include <string>
#include <cstring>
#include <vector>
using namespace std;

int T, K;
string wheel[1002];
int rot[1002]; // 0 정지, 1 시계, -1 반시계
bool visited[1002];

void clockwise(int n) {
	string tmp = "";
	tmp += wheel[n][7];
	for (int i = 0; i < 7; i++) {
		tmp += wheel[n][i];
	}
	wheel[n] = tmp;
}

void anticlockwise(int n) {
	string tmp = "";
	for (int i = 1; i < 8; i++) {
		tmp += wheel[n][i];
	}
	tmp += wheel[n][0];
	wheel[n] = tmp;
}

void show() {
	cout << "-----------\n";
	for (int i = 1; i <= T; i++) cout << wheel[i] << " " << rot[i] << "\n";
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
		memset(rot, 0, T + 1);
		rot[num] = dir;
		int l = num;
		int r = num;
		while (1) {
			if (l == 1) break;
			if (wheel[l][6] == wheel[l - 1][2]) break;
			rot[l - 1] = rot[l] * -1;
			l--;
		}
		while (1) {
			if (r == T) break;
			if (wheel[r][2] == wheel[r + 1][6]) break;
			rot[r + 1] = rot[r] * -1;
			r++;
		}
		// 한꺼번에 돌리기
		for (int i = 1; i <= T; i++) {
			if (rot[i] == 1) clockwise(i);
			else if (rot[i] == -1) anticlockwise(i);
		}
		//show();
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++) {
		if (wheel[i][0] == '1') cnt++;
	}
	cout << cnt;
	return 0;
}
