#include <iostream>
#include <algorithm>
using namespace std;

int a[48]; // 한 줄로 펴서 저장, 톱니 n은 8n부터

void spin(int n, int d) {
	int* p = a + n * 8;
	if (d == 1) {
		for (int i = 7; i > 0; i--) swap(p[i], p[i - 1]);
	}
	else {
		for (int i = 0; i <= 7; i++) swap(p[i], p[i + 1]);
	}
}
void goL(int n, int d) {
	if (n < 1 || a[n * 8 + 2] == a[n * 8 + 14]) return;
	goL(n - 1, -d);
	spin(n, d);
}
void goR(int n, int d) {
	if (n > 4 || a[n * 8 + 6] == a[n * 8 - 6]) return;
	goR(n + 1, -d);
	spin(n, d);
}
int main() {
	for (int i = 8; i < 40; i++) { char c; cin >> c; a[i] = c - '0'; }
	int k; cin >> k;
	while (k--) {
		int n, d; cin >> n >> d;
		goL(n - 1, -d);
		goR(n + 1, -d);
		spin(n, d);
		// for (int i = 8; i < 40; i++) cout << a[i] << (i % 8 == 7 ? "\n" : "");
	}
	cout << a[8] + a[16] * 2 + a[24] * 4 + a[32] * 8;
}
