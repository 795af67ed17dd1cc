#include <iostream>
using namespace std;

char t[5][9];

void R(int n) { //시계
	char c = t[n][7];
	for (int i = 6; i >= 0; i--) t[n][i + 1] = t[n][i];
	t[n][0] = c;
}
void L(int n) { //반시계
	char c = t[n][0];
	for (int i = 1; i <= 7; i++) t[n][i - 1] = t[n][i];
	t[n][7] = c;
}
void rot(int n, int d) { d == 1 ? R(n) : L(n); }

int main() {
	for (int i = 1; i <= 4; i++) cin >> t[i];
	int k; cin >> k;
	while (k--) {
		int n, d;
		cin >> n >> d;
		int f1 = 0, f2 = 0, f3 = 0;
		if (t[1][2] != t[2][6]) f1 = 1;
		if (t[2][2] != t[3][6]) f2 = 1;
		if (t[3][2] != t[4][6]) f3 = 1;

		if (n == 1) {
			rot(1, d);
			if (f1) rot(2, -d);
			if (f1 && f2) rot(3, d);
			if (f1 && f2 && f3) rot(4, -d);
		}
		else if (n == 2) {
			rot(2, d);
			if (f1) rot(1, -d);
			if (f2) rot(3, -d);
			if (f2 && f3) rot(4, d);
		}
		else if (n == 3) {

		}
		else {

		}
	}
	int s = 0;
	for (int i = 1, j = 1; i <= 4; i++, j *= 2)
		s += (t[i][0] - '0') * j;
	cout << s;
}
