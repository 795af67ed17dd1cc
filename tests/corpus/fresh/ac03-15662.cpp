// BOJ 15662 톱니바퀴 (2)
#include <iostream>
#include <string>
#include <cstring>
#include <vector>
#include <algorithm>
#define MAX 1005
using namespace std;

int T, K;
string tob[MAX];
int bangmun[MAX];

void Print() {
	cout << "=========\n";
	for (int i = 1; i <= T; i++) cout << i << " : " << tob[i] << "\n";
}

void Turn(int n, int d) {
	string nw = "";
	if (d == 1) {
		nw += tob[n][7];
		for (int i = 0; i < 7; i++) nw += tob[n][i];
	}
	else {
		for (int i = 1; i < 8; i++) nw += tob[n][i];
		nw += tob[n][0];
	}
	tob[n] = nw;
}

void DFS(int n, int d) {
	bangmun[n] = 1;
	//왼쪽
	if (n - 1 >= 1 && bangmun[n - 1] == 0) {
		if (tob[n - 1][2] != tob[n][6]) {
			DFS(n - 1, d * -1);
		}
	}
	//오른쪽
	if (n + 1 <= T && bangmun[n + 1] == 0) {
		if (tob[n + 1][6] != tob[n][2]) {
			DFS(n + 1, d * -1);
		}
	}
	Turn(n, d); // 다 보고 나서 돌린다
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	//freopen("input.txt", "r", stdin);

	cin >> T;
	for (int i = 1; i <= T; i++) {
		cin >> tob[i];
	}
	cin >> K;
	while (K--) {
		int a, b;
		cin >> a >> b;
		memset(bangmun, 0, T + 1);
		DFS(a, b);
		//Print();
	}

	int cnt = 0;
	for (int i = 1; i <= T; i++) {
		if (tob[i][0] == '1') cnt++;
	}
	cout << cnt << "\n";
	return 0;
}
