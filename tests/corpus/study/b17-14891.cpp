#include <iostream>
#include <string>
using namespace std;

string A, B, C, D;

void f(string& s, int d) {
	if (d == 1) {
		s.insert(s.begin(), s[7]);
		s.pop_back();
	}
	else {
		s.push_back(s[0]);
		s.erase(0, 1);
	}
}

int main() {
	int k;
	cin >> A >> B >> C >> D >> k;
	for (int i = 0; i < k; i++) {
		int n, d;
		cin >> n >> d;
		bool ab = A[2] != B[6], bc = B[2] != C[6], cd = C[2] != D[6];
		switch (n) {
		case 1:
			f(A, d);
			if (ab) f(B, -d);
			if (ab && bc) f(C, d);
			if (ab && bc && cd) f(D, -d);
			break;
		case 2:
			f(B, d);
			if (ab) f(A, -d);
			if (bc) f(C, -d);
			if (bc && cd) f(D, d);
			break;
		case 3:
			f(C, d);
			if (cd) f(D, -d);
			if (bc) f(B, -d);
			if (bc && ab) f(A, d);
		case 4:
			f(D, d);
			if (cd) f(C, -d);
			if (cd && bc) f(B, d);
			if (cd && bc && ab) f(A, -d);
			break;
		}
	}
	// N극 0 S극 1
	cout << (A[0] - '0') + (B[0] - '0') * 2 + (C[0] - '0') * 4 + (D[0] - '0') * 8 << endl;
	return 0;
}
