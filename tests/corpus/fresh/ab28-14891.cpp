#include <iostream>
#include <list>
#include <string>
using namespace std;

list<int> L[4];
int k;

void clockwise(int n) {
	int b = L[n].back();
	L[n].pop_back();
	L[n].push_front(b);
}
void unclockwise(int n) {
	L[n].pop_front();
	int f = L[n].front();
	L[n].push_back(f);
}

int main() {
	for (int i = 0; i < 4; i++) {
		string str;
		cin >> str;
		for (int j = 0; j < str.size(); j++) L[i].push_back(str[j] - '0');
	}
	cin >> k;
	for (int t = 0; t < k; t++) {
		int n, d;
		cin >> n >> d;
		n -= 1;
		int r[4] = { 0, };
		r[n] = d;
		// 오른쪽
		for (int i = n; i < 3; i++) {
			if (L[i][2] != L[i + 1][6]) r[i + 1] = -r[i];
		}
		// 왼쪽
		for (int i = n; i > 0; i--) {

		}

		for (int i = 0; i < 4; i++) {
			if (r[i] == 1) clockwise(i);
			else if (r[i] == -1) unclockwise(i);
		}
	}
	//int a = L[0].front(), b = L[1].front();
	for (int i = 0; i < 4; i++) {
		if (L[i].front()) score += 1 << i;
	}
	cout << score << endl;
	return 0;
}
