#include<iostream>
#include<algorithm>
#include<cstdlib>
using namespace std;

int mag[4][8];

void turn(int n, int d, int from)
{
	if (n > 0 && from != n - 1 && mag[n][6] != mag[n - 1][2]) turn(n - 1, -d, n);
	if (n < 3 && from != n + 1 && mag[n][2] != mag[n + 1][6]) turn(n + 1, -d, n);
	rotate(mag[n], mag[n] + (d == 1 ? 7 : 1), mag[n] + 8);
}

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
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 8; j++)
				cin >> mag[i][j];

		// 회전 정보
		int order[4] = { 0, };
		for (int i = 0; i < K; i++) {
			int a, b;
			cin >> a >> b;
			order[a - 1] += b;
		}

		for (int i = 0; i < 4; i++) {
			for (int c = 0; c < abs(order[i]); c++)
				turn(i, order[i] > 0 ? 1 : -1, -1);
		}

		int score = 0;
		for (int i = 0; i < 4; i++) score += mag[i][0] << i;
		cout << "#" << test_case << " " << score << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
