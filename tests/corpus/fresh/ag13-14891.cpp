#include <iostream>
#include <string>
using namespace std;
#define AT(i, k) s[i][p[i] + (k) % 8]

char s[4][20];
int p[4];

int main() {
	//freopen("input.txt", "r", stdin);
	for (int i = 0; i < 4; i++) cin >> s[i];
	int K; cin >> K;
	while (K--) {
		int n, d; cin >> n >> d; n--;
		int go[4] = { 0, };
		go[n] = d;
		// 오른쪽
		for (int i = n; i < 3 && AT(i, 2) != AT(i + 1, 6); i++) go[i + 1] = -go[i];
		// 왼쪽
		for (int i = n; i > 0 && AT(i, 6) != AT(i - 1, 2); i--) go[i - 1] = -go[i];
		for (int i = 0; i < 4; i++) p[i] = (p[i] - go[i] + 8) % 8;
	}
	int ans = 0;
	for (int i = 0; i < 4; i++) if (AT(i, 0) == '1') ans |= 1 << i;
	cout << ans;
}
