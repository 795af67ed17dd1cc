#include<iostream>
#include<algorithm>
using namespace std;

int magnet[4][8];
int K, score;
bool same[3]; // i번이랑 i+1번 자성 같은지

void Input()
{
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 8; j++)
			cin >> magnet[i][j];
	cin >> K;
}

void Move(int n, int d, int side) // side 0:양쪽 -1:왼쪽 1:오른쪽
{
	if (d == 1) rotate(magnet[n], magnet[n] + 7, magnet[n] + 8);
	else rotate(magnet[n], magnet[n] + 1, magnet[n] + 8);

	if (side <= 0 && n > 0 && n < 4 && !same[n - 1]) Move(n - 1, -d, -1);
	if (side >= 0 && n >= 0 && n < 3 && !same[n]) Move(n + 1, -d, 1);
}

void Solve()
{
	for (int k = 0; k < K; k++)
	{
		int n, d;
		cin >> n >> d;
		if (n < 1 || n > 4) continue;
		for (int i = 0; i < 3; i++) same[i] = (magnet[i][2] == magnet[i + 1][6]);
		Move(n - 1, d, 0);
	}
	int p = 1;
	for (int i = 0; i < 4; i++)
	{
		if (magnet[i][0] == 1) score += p;
		p *= 2;
	}
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		Input();
		Solve();
		cout << test_case << " " << score << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
