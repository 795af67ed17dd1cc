#include <iostream>
#include <string>
using namespace std;

string A, B, C, D;

void R(string& s, int d) {
	if (d == 1) s = s.substr(7) + s.substr(0, 7);
	else s = s.substr(1) + s[0];
}

int main() {
	int K;
	cin >> A >> B >> C >> D >> K;
	for (int i = 0; i < K; i++) {
		int w, d;
		cin >> w >> d;
		// 4개뿐이니까 노가다
		bool x = A[2] != B[6], y = B[2] != C[6], z = C[2] != D[6];
		switch (w) {
		case 1:
			R(A, d);
			if (x) R(B, -d);
			if (x && y) R(C, d);
			if (x && y && z) R(D, -d);
			break;
		case 2:
			R(B, d);
			if (x) R(A, -d);
			if (y) R(C, -d);
			if (y && z) R(D, d);
			break;
		case 3:
			R(C, d);
			if (z) R(D, -d);
			if (y) R(B, -d);
			if (y && x) R(A, d);
		case 4:
			R(D, d);
			if (z) R(C, -d);
			if (z && y) R(B, d);
			if (z && y && x) R(A, -d);
			break;
		}
	}
	int jumsu = 0;
	if (A[0] == '1') jumsu += 1;
	if (B[0] == '1') jumsu += 2;
	if (C[0] == '1') jumsu += 4;
	if (D[0] == '1') jumsu += 8;
	cout << jumsu << endl;
}
