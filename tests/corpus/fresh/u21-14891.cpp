#include <iostream>
#include <string>
using namespace std;

string top_ni[4];
char left[4], right[4]; // 맞닿는 부분
int K;

void Turn(int n, int d) {
	if (d == 1)
		top_ni[n] = top_ni[n].back() + top_ni[n].substr(0, 7);
	else
		top_ni[n] = top_ni[n].substr(1) + top_ni[n].front();
}

void Check(int n, int d) {
	if (n - 1 >= 0 && left[n] != right[n - 1]) {
		Check(n - 1, d * -1);
	}
	if (n + 1 < 4 && right[n] != left[n + 1]) {
		Check(n + 1, d * -1);
	}
	Turn(n, d);
}

/*
void Print() {
	for (int i = 0; i < 4; i++) cout << top_ni[i] << endl;
}
*/

int main() {
	for (int i = 0; i < 4; i++) {
		cin >> top_ni[i];
		left[i] = top_ni[i][6];
		right[i] = top_ni[i][2];
	}
	cin >> K;
	for (int i = 0; i < K; i++) {
		int n, d;
		cin >> n >> d;
		Check(n - 1, d);
	}

	int Answer = 0, p = 1;
	for (int i = 0; i < 4; i++) {
		if (top_ni[i][0] == 1) Answer += p;
		p *= 2;
	}
	cout << Answer << endl;
	return 0;
}
