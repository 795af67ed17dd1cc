// 삼성 기출 톱니바퀴
// 아이디어 : 시계 +1 반시계 -1 로 모아서 처리
#include <iostream>
#include <string>
#include <algorithm>
#include <cstdlib>
using namespace std;

string w[4];
int nujeok[4];

string R(string s) {
	return s.substr(7, 1) + s.substr(0, 7);
}
string L(string s) {
	reverse(s.begin(), s.end());
	return s;
}

void once(int n, int d) {
	string nw[4];
	for (int i = 0; i < 4; i++) nw[i] = w[i];

	for (int i = 0; i < 4; i++) {
		// n번부터 i번까지 전부 극이 달라야 돈다
		bool ok = true;
		for (int j = min(i, n); j < max(i, n); j++) {
			if (w[j][2] == w[j + 1][6]) ok = false;
		}
		if (!ok) continue;
		int myd = (abs(i - n) % 2 == 0) ? d : -d;
		if (myd == 1) nw[i] = R(w[i]);
		else nw[i] = L(w[i]);
	}
	for (int i = 0; i < 4; i++) w[i] = nw[i];
}

int main() {
	for (int i = 0; i < 4; i++) cin >> w[i];
	int K; cin >> K;
	for (int i = 0; i < K; i++) {
		int n, d;
		cin >> n >> d;
		nujeok[n - 1] += d;
	}

	for (int i = 0; i < 4; i++) {
		int times = abs(nujeok[i]);
		//times %= 8;
		for (int j = 0; j < times; j++) {
			once(i, nujeok[i] > 0 ? 1 : -1);
		}
		//cout << w[0] << " " << w[1] << " " << w[2] << " " << w[3] << endl;
	}

	int dab = 0;
	int pt[4] = { 1,2,4,8 };
	for (int i = 0; i < 4; i++) {
		if (w[i][0] == '1');
		{
			dab += pt[i];
		}
	}
	cout << dab << endl;
	return 0;
}
