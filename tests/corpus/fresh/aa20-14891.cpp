#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;

struct Gear {
	int tooth[8];
	bool willMove;
	int dir;
};

Gear gear[5];
int K;
vector<pair<int, int>> cmd;

void Input() {
	for (int i = 1; i <= 4; i++) {
		string s; cin >> s;
		for (int j = 0; j < 8; j++) gear[i].tooth[j] = s[j] - '0';
	}
	cin >> K;
	for (int i = 0; i < K; i++) {
		int a, b; cin >> a >> b;
		cmd.push_back({ a,b });
	}
}

void Print() {
	for (int i = 1; i <= 4; i++) {
		for (int j = 0; j < 8; j++) cout << gear[i].tooth[j];
		cout << endl;
	}
}

void CheckRight(int n) {
	if (n == 4) return;
	if (gear[n].tooth[2] != gear[n + 1].tooth[6]) {
		gear[n + 1].willMove = true;
		gear[n + 1].dir = gear[n].dir;
		CheckRight(n + 1);
	}
}

void CheckLeft(int n) {
	if (n == 1) return;
	//if (gear[n].tooth[6] != gear[n - 1].
}

void Move(int n) {
	Gear old = gear[n];
	if (gear[n].dir == 1) {
		for (int j = 0; j < 8; j++) gear[n].tooth[(j + 1) % 8] = old.tooth[j];
	}
	else {
		// 반시계
	}
}

void Solve() {
	for (int c = 0; c < K; c++) {
		for (int i = 1; i <= 4; i++) {
			gear[i].willMove = false;
			gear[i].dir = 0;
		}
		int n = cmd[c].first;
		gear[n].willMove = true;
		gear[n].dir = cmd[c].second;
		CheckRight(n);
		CheckLeft(n);
		for (int i = 1; i <= 4; i++)
			if (gear[i].willMove) Move(i);
	}
	Print();
	cout << gear[1].tooth[0] + gear[2].tooth[0] * 2 + gear[3].tooth[0] * 4 + gear[4].tooth[0] * 8;
}

int main() {
	Input();
	Solve();
	return 0;
}
