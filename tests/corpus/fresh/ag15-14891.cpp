#include <cstdio>
#include <vector>
using namespace std;

struct Wheel {
	int t[8];
	void turn(int d) {
		switch (d) {
		case 1: {
			int last = t[7];
			for (int i = 7; i > 0; i--) t[i] = t[i - 1];
			t[0] = last;
		}
		case -1: {
			int& first = t[0];
			for (int i = 0; i < 7; i++) t[i] = t[i + 1];
			t[7] = first;
			break;
		}
		}
	}
} w[4];

void sol(int n, int d, int prev) {
	if (n > 0 && prev != n - 1 && w[n].t[6] != w[n - 1].t[2]) sol(n - 1, -d, n);
	if (n < 3 && prev != n + 1 && w[n].t[2] != w[n + 1].t[6]) sol(n + 1, -d, n);
	//printf("%d번 %d 회전\n", n, d);
	w[n].turn(d);
}

int main() {
	for (auto& x : w) for (int& y : x.t) scanf("%1d", &y);
	int k, a, b;
	scanf("%d", &k);
	while (k--) {
		scanf("%d %d", &a, &b);
		sol(a - 1, b, -1);
	}
	printf("%d\n", w[0].t[0] + 2 * w[1].t[0] + 4 * w[2].t[0] + 8 * w[3].t[0]);
}
