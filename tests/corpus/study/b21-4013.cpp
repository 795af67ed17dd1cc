#include <iostream>
#include <vector>
using namespace std;

void Turn(vector<int> m, int dir) {
	if (dir == 1) {
		int last = m.back();
		m.pop_back();
		m.insert(m.begin(), last);
	}
	else if (dir == -1) {
		int first = m.front();
		m.erase(m.begin());
		m.push_back(first);
	}
}

int main() {
	int TC;
	cin >> TC;
	for (int tc = 1; tc <= TC; tc++) {
		int K;
		cin >> K;
		vector<vector<int>> MAP(4, vector<int>(8));
		for (int y = 0; y < 4; y++) {
			for (int x = 0; x < 8; x++) {
				cin >> MAP[y][x];
			}
		}
		for (int k = 0; k < K; k++) {
			int now, dir;
			cin >> now >> dir;
			now--;
			// 1. 돌아갈 자석 찾기
			vector<int> DAT(4, 0);
			DAT[now] = dir;
			for (int i = now - 1; i >= 0; i--) {
				if (MAP[i][2] != MAP[i + 1][6]) DAT[i] = DAT[i + 1] * (-1);
			}
			for (int i = now + 1; i < 4; i++) {
				if (MAP[i][6] != MAP[i - 1][2]) DAT[i] = DAT[i - 1] * (-1);
			}
			// 2. 돌리기
			for (int i = 0; i < 4; i++) Turn(MAP[i], DAT[i]);
			int de = -1;
		}
		// 3. 점수
		int score = 0;
		for (int i = 0; i < 4; i++) score += MAP[i][0] << i;
		cout << "#" << tc << " " << score << "\n";
	}
	return 0;
}
