#include <iostream>
#include <cstring>
using namespace std;

int gear[5][8];
int dir[5];
int K, ans;

void Rotate(int n, int d)
{
	if (d == 1) // 시계
	{
		int tmp = gear[n][7];
		for (int i = 0; i < 7; i++)
			gear[n][i + 1] = gear[n][i];
		gear[n][0] = tmp;
	}
	else if (d == -1) // 반시계
	{
		int tmp = gear[n][0];
		for (int i = 0; i < 7; i++)
			gear[n][i] = gear[n][i + 1];
		gear[n][7] = tmp;
	}
}

int main()
{
	//freopen("input.txt", "r", stdin);
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
		{
			char c; cin >> c;
			gear[i][j] = c - '0';
		}
	cin >> K;
	while (K--)
	{
		int n, d, cnt = 0;
		cin >> n >> d;
		memset(dir, 0, sizeof(dir));
		dir[n] = d;
		for (int i = n; i < 4; i++)
			if (gear[i][2] != gear[i + 1][6]) dir[i + 1] = -dir[i];
		for (int i = n; i > 1; i--)
			if (gear[i][6] != gear[i - 1][2]) dir[i - 1] = -dir[i];
		for (int i = 1; i <= 4; i++) Rotate(i, dir[i]);
	}
	ans = gear[1][0] + gear[2][0] * 2 + gear[3][0] * 4 + gear[4][0] * 8;
	cout << ans << endl;
	return 0;
}
