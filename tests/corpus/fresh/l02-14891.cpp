#include <iostream>
#include <string>
using namespace std;

string w[5];
int spin[5];

void sigye(int n) {
	char t = w[n][7];
	for (int i = 1; i < 8; i++) {
		w[n][i] = w[n][i - 1];
	}
	w[n][0] = t;
}
void bansigye(int n) {
	char t = w[n][0];
	for (int i = 0; i < 7; i++) {
		w[n][i] = w[n][i + 1];
	}
	w[n][7] = t;
}

int main() {
	ios::sync_with_stdio(false); cin.tie(0);
	for (int i = 1; i <= 4; i++) cin >> w[i];
	int K; cin >> K;
	while (K--) {
		int a, b;
		cin >> a >> b;
		for (int i = 1; i <= 4; i++) spin[i] = 0;
		spin[a] = b;
		//오른쪽 전파
		for (int i = a; i < 4; i++)
			if (w[i][2] != w[i + 1][6]) spin[i + 1] = -spin[i];
		//왼쪽 전파
		for (int i = a; i > 1; i--)
			if (w[i][6] != w[i - 1][2]) spin[i - 1] = -spin[i];

		for (int i = 1; i <= 4; i++) {
			if (spin[i] == 1) sigye(i);
			else if (spin[i] == -1) bansigye(i);
		}
	}
	//for (int i = 1; i <= 4; i++) cout << w[i] << "\n";
	cout << (w[1][0] - '0') + (w[2][0] - '0') * 2 + (w[3][0] - '0') * 4 + (w[4][0] - '0') * 8;
}
