#include <iostream>
#include <string>
#include <cstring>
using namespace std;

int T, K;
string s[1001];
int dir[1001]; // 0이면 안돈다

void spin(int n, int d) {
	if (d == 1) s[n] = s[n][7] + s[n].substr(0, 7);
	else if (d == -1) s[n] = s[n].substr(1) + s[n][0];
}

int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> s[i];
	cin >> K;
	while (K--) {
		int a, b;
		cin >> a >> b;
		memset(dir, 0, T + 1);
		dir[a] = b;
		for (int i = a; i < T; i++) {
			if (s[i][2] == s[i + 1][6]) break;
			dir[i + 1] = -dir[i];
		}
		for (int i = a; i > 1; i--) {
			if (s[i][6] == s[i - 1][2]) break;
			dir[i - 1] = -dir[i];
		}
		for (int i = 1; i <= T; i++) spin(i, dir[i]);
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++)
		if (s[i][0] == '1') cnt++;
	cout << cnt;
}
