#include<iostream>
#include<vector>
using namespace std;

vector<int> mag[5];
int rot[5];

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K;
		cin >> K;
		for (int i = 1; i <= 4; i++) {
			for (int j = 0; j < 8; j++) {
				int x; cin >> x;
				mag[i].push_back(x);
			}
		}
		while (K--) {
			int a, b; cin >> a >> b;
			for (int i = 1; i <= 4; i++) rot[i] = 0;
			rot[a] = b;
			// 자성 다르면 반대로
			for (int i = a + 1; i <= 4; i++) rot[i] = mag[i][6] != mag[i - 1][2] ? -rot[i - 1] : 0;
			for (int i = a - 1; i >= 1; i--) rot[i] = mag[i][2] != mag[i + 1][6] ? -rot[i + 1] : 0;
			for (int i = 1; i <= 4; i++) {
				if (rot[i] == 1) {
					int x = mag[i].back();
					mag[i].pop_back();
					mag[i].insert(mag[i].begin(), x);
				}
				else if (rot[i] == -1) {
					int x = mag[i][0];
					mag[i].erase(mag[i].begin());
					mag[i].push_back(x);
				}
			}
		}
		int total = mag[1][0] + mag[2][0] * 2 + mag[3][0] * 4 + mag[4][0] * 8;
		cout << test_case << " " << total << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
