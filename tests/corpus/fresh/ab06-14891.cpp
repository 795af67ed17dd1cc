#include<iostream>
#include<deque>
#include<string>
using namespace std;

deque<char> A, B, C, D;
int visit_[4];

void spin(deque<char>& q, int d) {
	if (d == 1) { q.push_front(q.back()); q.pop_back(); }
	if (d == -1) { q.push_back(q.front()); q.pop_front(); }
}
void show() {
	for (int i = 0; i < 8; i++) cout << A[i];
	cout << endl;
}
int main() {
	char c;
	for (int i = 0; i < 8; i++) { cin >> c; A.push_back(c); }
	for (int i = 0; i < 8; i++) { cin >> c; B.push_back(c); }
	for (int i = 0; i < 8; i++) { cin >> c; C.push_back(c); }
	for (int i = 0; i < 8; i++) { cin >> c; D.push_back(c); }
	int k; cin >> k;
	for (int i = 0; i < k; i++) {
		int n, d;
		cin >> n >> d;
		bool ab = A[2] != B[6], bc = B[2] != C[6], cd = C[2] != D[6];
		int d1 = 0, d2 = 0, d3 = 0, d4 = 0;
		// 4개밖에 없으니까 노가다
		switch (n) {
		case 1:
			d1 = d;
			if (ab) d2 = -d;
			if (ab && bc) d3 = d;
			if (ab && bc && cd) d4 = -d;
			break;
		case 2:
			d2 = d;
			if (ab) d1 = -d;
			if (bc) d3 = -d;
			if (bc && cd) d4 = d;
		case 3:
			d3 = d;
			if (cd) d4 = -d;
			if (bc) d2 = -d;
			if (bc && ab) d1 = d;
			break;
		case 4:
			d4 = d;
			if (cd) d3 = -d;
			if (cd && bc) d2 = d;
			if (cd && bc && ab) d1 = d;
			break;
		}
		spin(A, d1); spin(B, d2); spin(C, d3); spin(D, d4);
		//show();
	}
	cout << (A[0] - 48) + (B[0] - 48) * 2 + (C[0] - 48) * 4 + (D[0] - 48) * 8 << endl;
}
