#include <iostream>
#include <string>
using namespace std;

string A, B, C, D;

void turn(string& s, int d) {
	if (d == 1) s = s[7] + s.substr(0, 7);
	else s = s.substr(1) + s[0];
}

int main() {
	cin >> A >> B >> C >> D;
	int K;
	cin >> K;
	for (int i = 0; i < K; i++) {
		int num, way;
		cin >> num >> way;
		// 극이 다르면 true
		bool ab = A[2] != B[6];
		bool bc = B[2] != C[6];
		bool cd = C[2] != D[6];

		switch (num) {
		case 1:
			turn(A, way);
			if (ab) {
				turn(B, -way);
				if (bc) {
					turn(C, way);
					if (cd) turn(D, -way);
				}
			}
			break;
		case 2:
			turn(B, way);
			if (ab) turn(A, -way);
			if (bc) {
				turn(C, -way);
				if (cd) turn(D, -way);
			}
			break;
		case 3:
			turn(C, way);
			if (cd) turn(D, -way);
			if (bc) {
				turn(B, -way);
				if (cd) turn(A, way);
			}
		case 4:
			turn(D, way);
			if (cd) {
				turn(C, -way);
				if (bc) {
					turn(B, way);
					if (ab) turn(A, -way);
				}
			}
			break;
		}
		//cout << A << " " << B << " " << C << " " << D << endl;
	}
	int jumsu = 0;
	if (A[0] == '1') jumsu += 1;
	if (B[0] == '1') jumsu += 2;
	if (C[0] == '1') jumsu += 3;
	if (D[0] == '1') jumsu += 8;
	cout << jumsu << endl;
	return 0;
}
