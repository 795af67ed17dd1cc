#include<iostream>
#include<deque>
#include<queue>
using namespace std;

deque<int> jasuk[4];

int main(int argc, char** argv)
{
	int test_case, T;
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K; cin >> K;
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 8; j++) {
				int x; cin >> x;
				jasuk[i].push_back(x);
			}
		while (K--) {
			int n, d; cin >> n >> d;
			bool used[4] = {};
			queue<pair<int, int>> q;
			q.push({ n - 1, d });
			while (!q.empty()) {
				int c = q.front().first, cd = q.front().second; q.pop();
				used[c] = true;
				deque<int>& m = jasuk[c];
				if (c > 0 && !used[c - 1] && m[6] != jasuk[c - 1][2]) q.push({ c - 1, -cd });
				if (c < 3 && !used[c + 1] && m[2] != jasuk[c + 1][6]) q.push({ c + 1, -cd });
				// 넣고 나서 돌림
				if (cd == 1) { m.push_front(m.back()); m.pop_back(); }
				else { m.push_back(m.front()); m.pop_front(); }
			}
		}
		int ans = jasuk[0][0] + jasuk[1][0] << 1 + jasuk[2][0] << 2 + jasuk[3][0] << 3;
		cout << "#" << test_case << " " << ans << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
