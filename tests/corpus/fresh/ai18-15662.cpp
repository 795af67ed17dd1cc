#include <iostream>
#include <vector>
using namespace std;
int T, K;
char gear[1005][10];
int head[1005];
int rot[1005];

void move_gear(int i, int d) {
	/*char t = gear[i][7];
	for (int j = 7; j > 0; j--) gear[i][j] = gear[i][j - 1];
	gear[i][0] = t;*/
	if (d == 1) head[i] = (head[i] - 1) % 8;
	else if (d == -1) head[i] = (head[i] + 1) % 8;
}
int main() {
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> gear[i];
	cin >> K;
	for (int q = 0; q < K; q++) {
		int n, d;
		cin >> n >> d;
		for (int i = 0; i <= T; i++) rot[i] = 0;
		rot[n] = d;
		int l = n, r = n;
		bool lf = true, rf = true;
		while (lf || rf) {
			if (l == 1) lf = false;
			if (r == T) rf = false;
			if (lf) {
				if (gear[l][6] != gear[l - 1][(head[l - 1] + 2) % 8]) {
					rot[l - 1] = -rot[l];
					l--;
				}
				else lf = false;
			}
			if (rf) {
				if (gear[r][(head[r] + 2) % 8] != gear[r + 1][(head[r + 1] + 6) % 8]) {
					rot[r + 1] = -rot[r];
					r++;
				}
				else rf = false;
			}
		}
		for (int i = l; i <= r; i++) move_gear(i, rot[i]);
	}
	int res = 0;
	for (int i = 0; i < T; i++) {
		if (gear[i][head[i]] == '1') res++;
	}
	cout << res;
}
