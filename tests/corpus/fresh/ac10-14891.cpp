#include<iostream>
#include<deque>
#include<string>
using namespace std;

deque<char> A, B, C, D;

void mv(deque<char>& q, int dir) {
	if (dir == 1) {
		char c = q.back();
		q.pop_back();
		q.push_front(c);
	}
	else {
		char c = q.front();
		q.pop_front();
		q.push_back(c);
	}
}

int main(void) {
	string s1, s2, s3, s4;
	cin >> s1 >> s2 >> s3 >> s4;
	for (int i = 0; i < 8; i++) {
		A.push_back(s1[i]);
		B.push_back(s2[i]);
		C.push_back(s3[i]);
		D.push_back(s4[i]);
	}
	int k;
	cin >> k;
	for (int i = 0; i < k; i++) {
		int n, dir;
		cin >> n >> dir;
		bool ab = false, bc = false, cd = false;
		if (A[2] != B[6]) ab = true;
		if (B[2] != C[6]) bc = true;
		if (C[2] != D[6]) cd = true;
		//cout << ab << bc << cd << endl;

		//4개밖에 없으니까 그냥 노가다
		if (n == 1) {
			mv(A, dir);
			if (ab) {
				mv(B, -dir);
				if (bc) {
					mv(C, dir);
					if (cd) {
						mv(D, -dir);
					}
				}
			}
		}
		else if (n == 2) {
			mv(B, dir);
			if (ab) {
				mv(A, -dir);
			}
			if (bc) {
				mv(C, -dir);
				if (cd) {
					mv(D, dir);
				}
			}
		}
		else if (n == 3) {
			mv(C, dir);
			if (cd) {
				mv(D, -dir);
			}
			if (bc) {
				mv(B, -dir);
				if (ab) {
					mv(A, dir);
				}
			}
		}
		else if (n == 4) {
			mv(D, dir);
			if (cd) {
				mv(C, -dir);
				if (bc) {
					mv(B, dir);
					if (ab) {
						mv(A, dir);
					}
				}
			}
		}
	}
	int ans = (A[0] - '0') + (B[0] - '0') * 2 + (C[0] - '0') * 4 + (D[0] - '0') * 8;
	cout << ans;
}
