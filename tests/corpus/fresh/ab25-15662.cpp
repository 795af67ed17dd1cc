// 15662번 톱니바퀴 (2)
#include <iostream>
#include <bitset>
#include <map>
using namespace std;

const int MAX = 1001;
bitset<8> g[MAX];
int T, K;

bool three(int i) { return g[i][5]; } // 3시
bool nine(int i) { return g[i][1]; }  // 9시

int main() {
	cin.tie(NULL);
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> g[i];
	cin >> K;

	while (K--) {
		int x, d, len = 0;
		cin >> x >> d;
		map<int, int> m;
		m[x] = d;
		for (int i = x - 1; i >= 1; i--) {
			if (three(i) == nine(i + 1)) break;
			int before = m[i + 1];
			m[i] = -before;
		}
		for (int i = x + 1; i < T; i++) {
			if (nine(i) == three(i - 1)) break;
			int before = m[i - 1];
			m[i] = -before;
		}
		for (auto it = m.begin(); it != m.end(); it++) {
			bitset<8> b = g[it->first];
			if (it->second > 0) b = (b >> 1) | (b << 7);
			else b = (b << 1) | (b >> 7);
			g[it->first] = b;
			//cout << it->first << " -> " << b << "\n";
		}
	}

	int S = 0;
	for (int i = 1; i <= T; i++) {
		//S += g[i].count();
		if (g[i][0]) S++;
	}
	cout << S;
}
