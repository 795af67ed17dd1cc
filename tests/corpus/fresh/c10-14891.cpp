#include<iostream>
#include<deque>
#include<string>
using namespace std;

deque<int> dq[4];

void show() {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) cout << dq[i][j];
		cout << endl;
	}
	cout << "-------" << endl;
}

void rot(deque<int> d, int dir) {
	if (dir == 1) {
		d.push_front(d.back());
		d.pop_back();
	}
	else {
		d.push_back(d.front());
		d.pop_front();
	}
}

void goRight(int n, int dir) {
	if (n > 3) return;
	if (dq[n - 1][2] != dq[n][6]) {
		goRight(n + 1, -dir);
		rot(dq[n], dir);
	}
}

void goLeft(int n, int dir) {
	// 오른쪽이랑 반대로 하면 될듯
}

int main() {
	for (int i = 0; i < 4; i++) {
		string str;
		cin >> str;
		for (int j = 0; j < 8; j++) dq[i].push_back(str[j] - '0');
	}
	int k; cin >> k;
	while (k--) {
		int n, dir;
		cin >> n >> dir;
		n--;
		rot(dq[n], dir);
		goRight(n + 1, -dir);
		goLeft(n - 1, -dir);
		show();
	}
	int res = 0;
	for (int i = 0; i < 4; i++) {
		res += dq[i][0] * (i + 1);
	}
	cout << res << endl;
}
