#include <iostream>
#include <string>
using namespace std;

int map_[5][9]; // 1부터 사용
int left[5];
int right[5];
int k;

void save() {
	for (int i = 1; i <= 4; i++) {
		left[i] = map_[i][7];
		right[i] = map_[i][3];
	}
}

void play(int n, int d) {
	int d1 = d, d2 = d;
	spin(n, d);
	for (int i = n; i <= 3; i++) {
		if (right[i] == left[i + 1]) break;
		d1 = 0 - d1;
		spin(i + 1, d1);
	}
	for (int i = n; i >= 2; i--) {
		if (left[i] == right[i - 1]) break;
		d2 = 0 - d2;
		spin(i - 1, d2);
	}
}

void spin(int n, int d) {
	if (d == 1) {
		for (int j = 8; j >= 2; j--) {
			swap(map_[n][j], map_[n][j - 1]);
		}
	}
	if (d == -1) {
		for (int j = 1; j <= 7; j++) {
			swap(map_[n][j], map_[n][j + 1]);
		}
	}
}

int main() {
	for (int i = 1; i <= 4; i++) {
		string str;
		cin >> str;
		for (int j = 1; j <= 8; j++) {
			map_[i][j] = str[j - 1] - 48;
		}
	}
	save();
	cin >> k;
	for (int i = 1; i <= k; i++) {
		int n, d;
		cin >> n >> d;
		play(n, d);
	}
	int score = 0;
	int plus_[5] = { 0, 1, 2, 4, 8 };
	for (int i = 1; i <= 4; i++) {
		//cout << map_[i][1] << " ";
		if (map_[i][1] == 1) score += plus_[i];
	}
	cout << score;
}
