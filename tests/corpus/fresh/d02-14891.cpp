#include <iostream>
#include <string>
using namespace std;

int wheel[5][8];
int go[5];
int K;

void sigye(int n)
{
	int tmp = wheel[n][7];
	for (int i = 1; i < 8; i++)
		wheel[n][i] = wheel[n][i - 1];
	wheel[n][0] = tmp;
}

void bansigye(int n)
{
	int tmp = wheel[n][0];
	for (int i = 0; i < 7; i++)
		wheel[n][i] = wheel[n][i + 1];
	wheel[n][7] = tmp;
}

void show()
{
	for (int i = 1; i <= 4; i++) {
		for (int j = 0; j < 8; j++) cout << wheel[i][j];
		cout << endl;
	}
}

int main()
{
	for (int i = 1; i <= 4; i++) {
		string s;
		cin >> s;
		for (int j = 0; j < 8; j++) wheel[i][j] = s[j] - '0';
	}
	cin >> K;
	while (K--) {
		int n, d;
		cin >> n >> d;
		go[n] = d;
		for (int i = n; i < 4; i++) {
			if (wheel[i][2] == wheel[i + 1][6]) break;
			go[i + 1] = -go[i];
		}
		for (int i = n; i > 1; i--) {
			if (wheel[i][6] == wheel[i - 1][2]) break;
			go[i - 1] = -go[i];
		}
		for (int i = 1; i <= 4; i++) {
			if (go[i] == 1) sigye(i);
			else if (go[i] == -1) bansigye(i);
		}
		//show();
	}
	cout << wheel[1][0] + wheel[2][0] * 2 + wheel[3][0] * 4 + wheel[4][0] * 8;
	return 0;
}
