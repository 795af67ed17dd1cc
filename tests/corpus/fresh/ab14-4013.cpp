#include<iostream>
#include<cstdio>
#include<vector>
#include<queue>
#include<algorithm>
#include<cstring>

using namespace std;

struct info { int num, dir; };
int T, K, total;
int chk[4];

int main(int argc, char** argv)
{
	freopen("sample_input.txt", "r", stdin);
	cin >> T;
	for (int test_case = 0; test_case < T; ++test_case)
	{
		cin >> K;
		vector<vector<int> > m(4, vector<int>(8));
		memset(chk, 0, sizeof(chk));
		for (int i = 0; i < 4; i++) for (int j = 0; j < 8; j++) cin >> m[i][j];

		for (int k = 0; k < K; k++) {
			info s;
			cin >> s.num >> s.dir;
			s.num--;
			queue<info> q;
			q.push(s);
			chk[s.num] = 1;
			while (!q.empty()) {
				int n = q.front().num, d = q.front().dir;
				q.pop();
				// 양옆 넣어두고
				if (n != 0 && !chk[n - 1] && m[n - 1][2] != m[n][6]) { chk[n - 1] = 1; q.push({ n - 1,-d }); }
				if (n != 3 && !chk[n + 1] && m[n + 1][6] != m[n][2]) { chk[n + 1] = 1; q.push({ n + 1,-d }); }
				// 돌린다
				rotate(m[n].begin(), m[n].begin() + (d == 1 ? 7 : 1), m[n].end());
			}
		}
		for (int i = 0; i < 4; i++) total += m[i][0] << i;
		cout << "#" << test_case << " " << total << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
