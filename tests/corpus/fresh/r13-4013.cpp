#include<iostream>
using namespace std;

int m[4][8];
int r[4];

void check(int n, int d)
{
	for (int i = 0; i < 4; i++) r[i] = 0;
	r[n] = d;
	// 자성이 다르면 반대로, 같으면 같이
	for (int i = n; i < 3; i++)
		r[i + 1] = (m[i][2] != m[i + 1][6]) ? -r[i] : r[i];
	for (int i = n; i > 0; i--)
		r[i - 1] = (m[i][6] != m[i - 1][2]) ? -r[i] : r[i];
}

void turn(int n)
{
	int temp[8];
	for (int j = 0; j < 8; j++) temp[(j + r[n] + 8) % 8] = m[n][j];
	for (int j = 0; j < 8; j++) m[n][j] = temp[j];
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
			for (int j = 0; j < 8; j++) cin >> m[i][j];
		while (K--)
		{
			int n, d;
			cin >> n >> d;
			check(n - 1, d);
			for (int i = 0; i < 4; i++) turn(i);
		}
		int score = 0;
		for (int i = 0; i < 4; i++) score += m[i][0] * (i + 1);
		cout << "#" << test_case << " " << score << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
