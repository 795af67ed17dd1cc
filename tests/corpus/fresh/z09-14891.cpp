#include<iostream>
using namespace std;

int arr[5][8];
int dir[5];
int K;

void rot(int n) {
	if (dir[n] == 1) {
		int temp = arr[n][7];
		for (int i = 0; i < 7; i++) {
			arr[n][i + 1] = arr[n][i];
		}
		arr[n][0] = temp;
	}
	else if (dir[n] == -1) {
		int temp = arr[n][0];
		for (int i = 0; i < 7; i++) {
			arr[n][i] = arr[n][i + 1];
		}
		arr[n][7] = temp;
	}
}

int main() {
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
			cin >> arr[i][j];
	cin >> K;
	for (int t = 0; t < K; t++) {
		int a, b;
		cin >> a >> b;
		dir[a] = b;
		for (int i = a + 1; i <= 4; i++) {
			if (arr[i - 1][2] == arr[i][6]) break;
			dir[i] = dir[i - 1] * -1;
		}
		for (int i = a - 1; i >= 1; i--) {
			if (arr[i + 1][6] == arr[i][2]) break;
			dir[i] = dir[i + 1] * -1;
		}
		for (int i = 1; i <= 4; i++) rot(i);
	}
	cout << arr[1][0] + arr[2][0] * 2 + arr[3][0] * 4 + arr[4][0] * 8;
	return 0;
}
