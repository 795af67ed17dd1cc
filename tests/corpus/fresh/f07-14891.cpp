#include <iostream>
#include <string>
using namespace std;

string a, b, c, d;

void rot(string s, int dir) {
	if (dir == 1) s = s[7] + s.substr(0, 7);
	else s = s.substr(1) + s[0];
}

int main() {
	int k;
	cin >> a >> b >> c >> d >> k;
	for (int i = 0; i < k; i++) {
		int n, w;
		cin >> n >> w;
		bool ab = a[2] != b[6], bc = b[2] != c[6], cd = c[2] != d[6];
		switch (n) {
		case 1: //1번 톱니
			rot(a, w);
			if (ab) rot(b, -w);
			if (ab && bc) rot(c, w);
			if (ab && bc && cd) rot(d, -w);
			break;
		case 2: //2번 톱니
			rot(b, w);
			if (ab) rot(a, -w);
			if (bc) rot(c, -w);
			if (bc && cd) rot(d, w);
		case 3: //3번 톱니
			rot(c, w);
			if (cd) rot(d, -w);
			if (bc) rot(b, -w);
			if (bc && ab) rot(a, w);
			break;
		case 4:
			break;
		}
	}
	cout << (a[0] - '0') + (b[0] - '0') * 2 + (c[0] - '0') * 4 + (d[0] - '0') * 8 << endl;
	return 0;
}
