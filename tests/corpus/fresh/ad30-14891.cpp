#include <iostream>
#include <list>
using namespace std;

list<char> li[5];

char at(int n, int idx) { // list는 []가 안됨
	list<char>::iterator it = li[n].begin();
	for (int i = 0; i < idx; i++) it++;
	return *it;
}

void hoejeon(int n, int d) {
	if (d > 0) { li[n].push_front(li[n].back()); li[n].pop_back(); }
	else { li[n].push_back(li[n].front()); li[n].pop_front(); }
}

void goLeft(int n, int d) {
	if (n == 0) return;
	if (at(n, 2) != at(n + 1, 6)) {
		hoejeon(n, d);
		goLeft(n - 1, -d);
	}
}

void goRight(int n, int d) {
}

int main() {
	char c;
	for (int i = 0; i < 32; i++) {
		cin >> c;
		li[i / 8 + 1].push_back(c);
	}
	int k, n, d;
	cin >> k;
	while (k--) {
		cin >> n >> d;
		goLeft(n - 1, -d);
		goRight(n + 1, -d);
		hoejeon(n, d);
	}
	for (int i = 1; i <= 4; i++) {
		for (char x : li[i]) cout << x;
		cout << endl;
	}
	// 11/3 여기까지
}
