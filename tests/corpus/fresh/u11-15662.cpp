#include <iostream>
#include <cstring>
#include <string>
using namespace std;

int T, K;
string saw[1002];
int head[1002]; // 12시 인덱스만 들고다니기
int mv[1002];

char R(int i) { return saw[i][(head[i] + 2) % 8]; }
char L(int i) { return saw[i][(head[i] + 6) % 8]; }

void input() {
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> saw[i];
	cin >> K;
}

void solve() {
	for (int q = 0; q < K; q++) {
		int x, d;
		cin >> x >> d;
		memset(mv, 0, T + 1);
		mv[x] = d;

		for (int i = x + 1; i <= T; i++) {
			if (R(i - 1) == L(i)) break;
			mv[i] = -mv[i - 1];
		}
		for (int i = x - 1; i >= 1; i--) {
			if (R(i) == L(i + 1)) break;
			mv[i] = -mv[i + 1];
		}
		for (int i = 1; i <= T; i++)
			head[i] = (head[i] + mv[i] + 8) % 8;
	}

	int cnt = 0;
	for (int i = 1; i <= T; i++)
		if (saw[i][head[i]] == '1') cnt++;
	cout << cnt << "\n";
}

int main() {
	input();
	solve();
	return 0;
}
