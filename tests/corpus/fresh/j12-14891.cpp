#include<iostream>
#include<deque>
using namespace std;
deque<int> A, B, C, D;

void R(deque<int>& q, int d) {
	if (d == 1) { q.push_front(q.back()); q.pop_back(); }
	else { q.push_back(q.front()); q.pop_front(); }
}
void in(deque<int>& q) {
	for (int i = 0; i < 8; i++) { char c; cin >> c; q.push_back(c - '0'); }
}
void pr(deque<int>& q) {
	for (int x : q) cout << x;
	cout << endl;
}
int main() {
	in(A); in(B); in(C); in(D);
	int k; cin >> k;
	while (k--) {
		int n, d; cin >> n >> d;
		bool f1 = A[2] != B[6], f2 = B[2] != C[6], f3 = C[2] != D[6];
		switch (n) {
		case 1:
			R(A, d);
			if (f1) R(B, -d);
			if (f1 && f2) R(C, d);
			if (f1 && f2 && f3) R(D, -d);
		case 2:
			R(B, d);
			if (f1) R(A, -d);
			if (f2) R(C, -d);
			if (f2 && f3) R(D, d);
			break;
		case 3:
			// 2번이랑 비슷하게
			break;
		case 4:
			break;
		}
		pr(A); pr(B); pr(C); pr(D);
	}
	cout << A[0] + 2 * B[0] + 4 * C[0] + 8 * D[0] << endl;
}
