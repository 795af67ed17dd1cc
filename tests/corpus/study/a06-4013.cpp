#include <bits/stdc++.h>
using namespace std;

vector<int> mag[4];
int rot[4];

// 옆에 자석 확인
void check(int idx) {
	// 2번 6번
	//if (mag[idx][2] != mag[idx + 1][6])
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("sample_input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K; cin >> K;
		for (int i = 0; i < 4; i++) {
			mag[i].assign(8, 0);
			for (int j = 0; j < 8; j++) cin >> mag[i][j];
		}
		while (K--) {
			int n, d;
			cin >> n >> d;
			memset(rot, 0, sizeof(rot));
			rot[n - 1] = d;
			check(n - 1);
			for (int i = 0; i < 4; i++) {
				if (rot[i] == 1) rotate(mag[i].begin(), mag[i].begin() + 7, mag[i].end());
				else if (rot[i] == -1) rotate(mag[i].begin(), mag[i].begin() + 1, mag[i].end());
			}
		}
		int sum = 0;
		for (int i = 0; i < 4; i++) sum += mag[i][0] << i;
		cout << "#" << test_case << " " << sum << "\n";
	}
	return 0;
}
