#include <iostream>
#include <string>
using namespace std;
string t[5];

void turn(int n, int d) {
	if (d == 1) t[n] = t[n].back() + t[n].substr(0, 7);
	else t[n] = t[n].substr(1, 7) + t[n].front();
}

int main() {
	cin >> t[1] >> t[2] >> t[3] >> t[4];
	int K;
	cin >> K;
	for (int i = 0; i < K; i++) {
		int n, d;
		cin >> n >> d;
		turn(n, d);
		bool ab = t[1][2] != t[2][6];
		bool bc = t[2][2] != t[3][6];
		bool cd = t[3][2] != t[4][6];
		switch (n) {
		case 1: //1번 톱니
			if (ab) turn(2, -d);
			if (ab && bc) turn(3, d);
			if (ab && bc && cd) turn(4, -d);
			break;
		case 2: //2번 톱니
			if (ab) turn(1, -d);
			if (bc) turn(3, -d);
			break;
		case 3:
			break;
		case 4:
			break;
		}
	}
	int s = 0;
	for (int i = 1, p = 1; i <= 4; i++, p *= 2)
		if (t[i][0] == '0') s += p;
	cout << s;
}
