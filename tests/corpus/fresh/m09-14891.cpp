#include<iostream>
using namespace std;

char t[4][9];
int r[4];

void sigye(int n) {
	char tmp = t[n][7];
	for (int i = 1; i < 8; i++) {
		t[n][i] = t[n][i - 1];
	}
	t[n][0] = tmp;
}
void bansigye(int n) {
	char tmp = t[n][0];
	for (int i = 0; i < 7; i++) {
		t[n][i] = t[n][i + 1];
	}
	t[n][7] = tmp;
}
int main() {
	int k, x, y;
	cin >> t[0] >> t[1] >> t[2] >> t[3] >> k;
	for (int z = 0; z < k; z++) {
		cin >> x >> y;
		//맞닿은곳 다르면 1
		int A = t[0][2] != t[1][6];
		int B = t[1][2] != t[2][6];
		int C = t[2][2] != t[3][6];
		switch (x) {
		case 1:
			r[0] = y; r[1] = -r[0] * A; r[2] = -r[1] * B; r[3] = -r[2] * C;
			break;
		case 2:
			r[1] = y; r[0] = -r[1] * A;
			r[2] = -r[1] * B; r[3] = -r[2] * C;
		case 3:
			r[2] = y; r[3] = -r[2] * C;
			r[1] = -r[2] * B; r[0] = -r[1] * A;
			break;
		case 4:
			r[3] = y; r[2] = -r[3] * C; r[1] = -r[2] * B; r[0] = -r[1] * A;
			break;
		}
		for (int i = 0; i < 4; i++) {
			if (r[i] == 1) sigye(i);
			if (r[i] == -1) bansigye(i);
		}
	}
	/*for (int i = 0; i < 4; i++)
		cout << t[i] << endl;*/
	cout << (t[0][0] - 48) + (t[1][0] - 48) * 2 + (t[2][0] - 48) * 4 + (t[3][0] - 48) * 8;
	return 0;
}
