// 톱니바퀴(2)
// 어제 푼 거에서 개수만 늘어난 문제
#include <iostream>
#include <string>
#include <cstring>
#include <algorithm>
using namespace std;

string tob[1002];
int dir[1002];
int T, K;

int main() {
	ios::sync_with_stdio(0); cin.tie(0); // 이거 쓰면 빨라진다고 함
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> tob[i];
	cin >> K;
	while (K--) {
		int a, b;
		cin >> a >> b;
		memset(dir, 0, T);
		dir[a] = b;
		int l = a, r = a;
		while (l > 1 && tob[l][6] != tob[l - 1][2]) {
			dir[l - 1] = -dir[l];
			l--;
		}
		while (r < T && tob[r][2] != tob[r + 1][6]) {
			dir[r + 1] = -dir[r];
			r++;
		}
		//cout << "l=" << l << " r=" << r << "\n";
		for (int i = 1; i <= T; i++) {
			if (dir[i] == 1) rotate(tob[i].begin(), tob[i].begin() + 7, tob[i].end());
			else if (dir[i] == -1) rotate(tob[i].begin(), tob[i].begin() + 1, tob[i].end());
		}
	}
	int cnt = 0;
	for (int i = 1; i < T; i++) {
		if (tob[i][0] == '1') cnt++; // S극
	}
	cout << cnt;
}
