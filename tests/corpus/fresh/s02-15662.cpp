#include <iostream>
#include <string>
#include <cstring>
using namespace std;

int T, K;
string w[1002];
int top_[1002]; // 12시 위치
int dir[1002];

char R(int i) { return w[i][(top_[i] + 2) % 8]; }
char L(int i) { return w[i][(top_[i] + 6) % 8]; }

int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> w[i];
	cin >> K;
	while (K--) {
		int n, d;
		cin >> n >> d;
		memset(dir, 0, T + 1);
		dir[n] = d;
		// 왼쪽
		for (int i = n; i > 1; i--) {
			if (L(i) == R(i - 1)) break;
			dir[i - 1] = -dir[i];
		}
		// 오른쪽
		for (int i = n; i < T; i++) {
			if (R(i) == L(i + 1)) break;
			dir[i + 1] = -dir[i];
		}
		for (int i = 1; i <= T; i++) {
			top_[i] = (top_[i] - dir[i]) % 8;
			//cout << top_[i] << ' ';
		}
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++)
		if (w[i][top_[i]] == '1') cnt++;
	cout << cnt;
}
