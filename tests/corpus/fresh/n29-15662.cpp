#include <iostream>
#include <string>
#include <queue>
#include <cstring>
#define MAX 1005
using namespace std;

struct info { int num, dir; };

int t, k;
string sawtooth[MAX];
string backup[MAX];
bool chk[MAX];

void simulation(int num, int dir) {
	memset(chk, false, sizeof(chk));
	for (int i = 1; i <= t; i++) backup[i] = sawtooth[i]; //회전 전 상태

	queue<info> q;
	q.push({ num, dir });
	chk[num] = true;
	while (!q.empty()) {
		info now = q.front(); q.pop();

		for (int j = 0; j < 8; j++) {
			int nj = j + now.dir;
			if (nj == 8) nj = 0;
			else if (nj == -1) nj = 7;
			sawtooth[now.num][nj] = backup[now.num][j];
		}

		if (now.num != 1 && !chk[now.num - 1]) {
			if (backup[now.num][6] != backup[now.num - 1][2]) {
				chk[now.num - 1] = true;
				q.push({ now.num - 1, -now.dir });
			}
		}
		if (now.num != t && !chk[now.num + 1]) {
			if (backup[now.num][2] != backup[now.num + 1][6]) {
				chk[now.num + 1] = true;
				q.push({ now.num + 1, -now.dir });
			}
		}
	}
}

int main() {
	cin >> t;
	for (int i = 1; i <= t; i++) cin >> sawtooth[i];
	cin >> k;
	for (int i = 0; i < k; i++) {
		int a, b; cin >> a >> b;
		simulation(a, b);
	}

	//12시방향이 S극인 톱니바퀴 개수
	int cnt = 0;
	for (int i = 1; i < t; i++) {
		if (sawtooth[i][0] == '1') cnt++;
	}
	cout << cnt;
	return 0;
}
