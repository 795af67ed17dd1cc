#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int map1[5][8];
int check[5];
int K;
int dx[2] = { -1, 1 };

void show() {
	for (int i = 1; i <= 4; i++) {
		for (int j = 0; j < 8; j++) cout << map1[i][j] << " ";
		cout << endl;
	}
	cout << "----------" << endl;
}

void sigye(int n) {
	int tmp = map1[n][7];
	for (int i = 6; i >= 0; i--) {
		map1[n][i + 1] = map1[n][i];
	}
	map1[n][0] = tmp;
}

void bansigye(int n) {
	int tmp = map1[n][0];
	for (int i = 0; i < 6; i++) {
		map1[n][i] = map1[n][i + 1];
	}
	map1[n][7] = tmp;
}

/*
void dfs(int n, int d) {
	check[n] = 1;
	for (int i = 0; i < 2; i++) {
		int nx = n + dx[i];
		if (nx < 1 || nx > 4) continue;
		dfs(nx, -d);
	}
}
*/

int main() {
	for (int i = 1; i <= 4; i++) {
		string s;
		cin >> s;
		for (int j = 0; j < 8; j++) {
			map1[i][j] = s[j] - '0';
		}
	}
	cin >> K;
	while (K--) {
		int a, b;
		cin >> a >> b;
		for (int i = 0; i < 5; i++) check[i] = 0;
		check[a] = b;
		//오른쪽
		for (int i = a; i < 4; i++) {
			if (map1[i][2] == map1[i + 1][6]) break;
			check[i + 1] = check[i] * -1;
		}
		//왼쪽
		for (int i = a; i > 1; i--) {
			if (map1[i][6] == map1[i - 1][2]) break;
			check[i - 1] = check[i] * -1;
		}
		for (int i = 1; i <= 4; i++) {
			if (check[i] == 1) sigye(i);
			else if (check[i] == -1) bansigye(i);
		}
		//show();
	}
	int sum = 0;
	if (map1[1][0] == 1) sum += 1;
	if (map1[2][0] == 1) sum += 2;
	if (map1[3][0] == 1) sum += 4;
	if (map1[4][0] == 1) sum += 8;
	cout << sum << endl;
	return 0;
}
