#include <iostream>
#include <string>
using namespace std;

string tob[5];
int bang[5]; // 0이면 가만히

void sigye(int n) {
	char t = tob[n][7];
	for (int i = 1; i < 8; i++) {
		tob[n][i] = tob[n][i - 1];
	}
	tob[n][0] = t;
}
void bansigye(int n) {
	char t = tob[n][0];
	for (int i = 0; i < 7; i++) {
		tob[n][i] = tob[n][i + 1];
	}
	tob[n][7] = t;
}

int main() {
	//freopen("input.txt", "r", stdin);
	for (int i = 1; i <= 4; i++) cin >> tob[i];
	int k; cin >> k;
	while (k--) {
		int a, b;
		cin >> a >> b;
		for (int i = 1; i <= 4; i++) bang[i] = 0;
		bang[a] = b;
		for (int i = a; i < 4; i++)
			if (tob[i][2] != tob[i + 1][6]) bang[i + 1] = -bang[i];
		for (int i = a; i > 1; i--)
			if (tob[i][6] != tob[i - 1][2]) bang[i - 1] = -bang[i];

		for (int i = 1; i <= 4; i++) {
			if (bang[i] == 1) sigye(i);
			else if (bang[i] == -1) bansigye(i);
		}
	}
	// 점수계산
	cout << (tob[1][0] - '0') + (tob[2][0] - '0') * 2 + (tob[3][0] - '0') * 4 + (tob[4][0] - '0') * 8;
	return 0;
}
