// 삼성 SW 역량테스트 기출 - 톱니바퀴
#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

char map_[4][9];

int main(void) {
	for (int i = 0; i < 4; i++) cin >> map_[i];
	int K;
	cin >> K;
	for (int t = 0; t < K; t++) {
		int num, dir;
		cin >> num >> dir;
		num--;
		vector<pair<int, int>> v; // 돌릴 톱니, 방향
		v.push_back({ num, dir });

		int cur = num, nd = dir;
		while (cur > 0) {
			if (map_[cur][6] != map_[cur - 1][2]) {
				nd *= -1;
				cur--;
				v.push_back({ cur, nd });
			}
			else break;
		}
		cur = num; nd = dir;
		while (cur < 3) {
			if (map_[cur][2] != map_[cur + 1][6]) {
				nd *= -1;
				cur++;
				v.push_back({ cur, nd });
			}
		}
		for (auto p : v) {
			char* w = map_[p.first];
			if (p.second == 1) rotate(w, w + 7, w + 8);
			else rotate(w, w + 1, w + 8);
		}
	}
	int ans = 0;
	for (int i = 0; i < 4; i++) if (map_[i][0] == '1') ans += 1 << i;
	cout << ans << endl;
	return 0;
}
