#include <iostream>
#include <string>
using namespace std;

// 배열 안돌리고 인덱스만 움직이기
struct Gear {
	string s;
	int top, l, r;
} g[5];
int K;
int mv[5];

void turn(int n, int d) {
	if (d == 1) {
		g[n].top = (g[n].top + 7) % 8;
		g[n].r = (g[n].r + 7) % 8;
		g[n].l = (g[n].l + 7) % 8;
	}
	else if (d == -1) {
		g[n].top = (g[n].top + 1) % 8;
		g[n].r = (g[n].r + 1) % 8;
		g[n].l = (g[n].l + 7) % 8;
	}
}

int main() {
	for (int i = 1; i <= 4; i++) {
		cin >> g[i].s;
		g[i].top = 0; g[i].r = 2; g[i].l = 6;
	}
	cin >> K;
	while (K--) {
		int n, d;
		cin >> n >> d;
		for (int i = 0; i < 5; i++) mv[i] = 0;
		mv[n] = d;
		for (int i = n; i < 4; i++)
			if (g[i].s[g[i].r] != g[i + 1].s[g[i + 1].l]) mv[i + 1] = -mv[i];
		for (int i = n; i > 1; i--)
			if (g[i].s[g[i].l] != g[i - 1].s[g[i - 1].r]) mv[i - 1] = -mv[i];
		for (int i = 1; i <= 4; i++) turn(i, mv[i]);
		//cout << mv[1] << mv[2] << mv[3] << mv[4] << endl;
	}
	int ans = 0;
	for (int i = 1; i <= 4; i++)
		if (g[i].s[g[i].top] == '1') ans += 1 << (i - 1);
	cout << ans;
	return 0;
}
