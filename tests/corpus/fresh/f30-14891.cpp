#include <iostream>
#include <string>
using namespace std;

string topni[4];

void dollim(int n, int d) {
	string t = topni[n] + topni[n];
	topni[n] = t.substr(d == 1 ? 7 : 1, 8);
}

void jeonpa(int n, int d, int step) {
	int nx = n + step;
	if (nx < 0 || nx > 3) return;
	if (topni[n][4 - 2 * step] == topni[nx][4 + 2 * step]) return;
	jeonpa(nx, -d, step);
	dollim(nx, -d);
}

void show() {
	cout << "---------" << endl;
	for (int i = 0; i < 4; i++) cout << topni[i] << endl;
}

int main() {
	for (int i = 0; i < 4; i++) cin >> topni[i];
	int k; cin >> k;
	for (int i = 0; i < k; i++) {
		int num, dir;
		cin >> num >> dir;
		jeonpa(num - 1, dir, -1);
		jeonpa(num - 1, d, 1);
		show();
	}
	int hap = 0;
	for (int i = 0, p = 1; i < 4; i++, p *= 2) hap += (topni[i][0] - '0') * p;
	cout << hap;
}
