#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string>
#include <iostream>
using namespace std;

string A, B, C, D;
int cnt;

string R(string s, int d) {
	if (d == 1) return s.substr(7) + s.substr(0, 7);
	return s.substr(1) + s[0];
}

int main() {
	cin >> A >> B >> C >> D >> cnt;
	for (int i = 0; i < cnt; i++) {
		int w, d;
		cin >> w >> d;
		switch (w) {
		case 1:
			A = R(A, d);
			if (A[2] != B[6]) {
				B = R(B, -d);
				if (B[2] != C[6]) {
					C = R(C, d);
					if (C[2] != D[6]) D = R(D, -d);
				}
			}
		case 2:
			B = R(B, d);
			if (A[2] != B[6]) A = R(A, -d);
			if (B[2] != C[6]) {
				C = R(C, -d);
				if (C[2] != D[6]) D = R(D, d);
			}
		case 3:
			C = R(C, d);
			// 여기부터 내일
		case 4:
			D = R(D, d);
		}
		//cout << A << " " << B << " " << C << " " << D << endl;
	}
	printf("%d", A[0] * 1 + B[0] * 2 + C[0] * 4 + D[0] * 8);
	return 0;
}
