// 삼성 기출 톱니바퀴
#include <iostream>
using namespace std;

char tob[5][9];
int go[5];

void dol(int n, int d) {
	if (d == 1) { // 시계
		char tmp = tob[n][7];
		for (int i = 0; i < 7; i++)
			tob[n][i + 1] = tob[n][i];
		tob[n][0] = tmp;
	}
	else if (d == -1) { // 반시계
		char tmp = tob[n][0];
		for (int i = 0; i < 7; i++)
			tob[n][i] = tob[n][i + 1];
		tob[n][7] = tmp;
	}
}

int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	for (int i = 1; i <= 4; i++) cin >> tob[i];
	int k; cin >> k;
	while (k--) {
		int n, d;
		cin >> n >> d;
		fill(go, go + 5, 0);
		go[n] = d;
		for (int i = n; i < 4 && tob[i][2] != tob[i + 1][6]; i++) go[i + 1] = -go[i];
		for (int i = n; i > 1 && tob[i][6] != tob[i - 1][2]; i--) go[i - 1] = -go[i];
		for (int i = 1; i <= 4; i++) dol(i, go[i]);
		//for (int i = 1; i <= 4; i++) cout << tob[i] << "\n";
	}
	int ans = 0;
	for (int i = 1; i <= 4; i++) ans += (tob[i][0] - '0') << (i - 1);
	cout << ans;
}
