#include<iostream>
#include<vector>
#include<algorithm>
using namespace std;

vector<int> mag[4];

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 0; test_case < T; ++test_case)
	{
		int K; cin >> K;
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				int tmp; cin >> tmp;
				mag[i].push_back(tmp);
			}
		}
		for (int z = 0; z < K; z++) {
			int n, d; cin >> n >> d;
			n = n - 1;
			bool dareum[3]; // 사이 3군데
			for (int i = 0; i < 3; i++) dareum[i] = (mag[i][2] != mag[i + 1][6]);
			int arr[4] = { 0, };
			arr[n] = d;
			for (int i = n; i < 3 && dareum[i]; i++) arr[i + 1] = -arr[i];
			for (int i = n; i > 0 && dareum[i - 1]; i--) arr[i - 1] = -arr[i];
			for (int i = 0; i < 4; i++) {
				// 블로그 참고
				if (arr[i] == 1) rotate(mag[i].begin(), mag[i].begin() + 7, mag[i].begin() + 8);
				else if (arr[i] == -1) rotate(mag[i].begin(), mag[i].begin() + 1, mag[i].begin() + 8);
			}
		}
		int ans = mag[0][0] + 2 * mag[1][0] + 4 * mag[2][0] + 8 * mag[3][0];
		cout << "#" << test_case << " " << ans << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
