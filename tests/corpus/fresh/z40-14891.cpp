#include <iostream>
#include <bitset>
using namespace std;

bitset<8> b[4];

int main() {
	ios_base::sync_with_stdio(0); cin.tie(0);
	for (int i = 0; i < 4; i++) cin >> b[i];

	int K, res = 0;
	cin >> K;
	while (K--) {
		int num, dir;
		cin >> num >> dir;
		int state[4] = {};
		state[num - 1] = dir;

		for (int i = num; i < 4; i++)
			if (b[i - 1][2] != b[i][6]) state[i] = -state[i - 1];
		for (int i = num - 2; i >= 0; i--)
			if (b[i][2] != b[i + 1][6]) state[i] = -state[i + 1];

		for (int i = 0; i < 4; i++) {
			if (state[i] == 1) { //시계
				b[i] = (b[i] << 1) | (b[i] >> 7);
			}
			else { //반시계
				b[i] = (b[i] >> 1) | (b[i] << 7);
			}
		}
	}
	for (int i = 0; i < 4; i++)
		if (b[i].test(0)) res += 1 << i;
	cout << res << '\n';
}
