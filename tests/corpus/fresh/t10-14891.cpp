#include<iostream>
#include<vector>
using namespace std;

int gear[4][8];

void Turn(int n, int dir)
{
	if (dir = 1) // 시계방향
	{
		int temp = gear[n][7];
		for (int i = 7; i > 0; i--) gear[n][i] = gear[n][i - 1];
		gear[n][0] = temp;
	}
	else
	{
		int temp = gear[n][0];
		for (int i = 0; i < 7; i++) gear[n][i] = gear[n][i + 1];
		gear[n][7] = temp;
	}
}

int main()
{
	for (int i = 0; i < 4; i++)
	{
		string str;
		cin >> str;
		for (int j = 0; j < 8; j++) gear[i][j] = str[j];
	}
	int K;
	cin >> K;
	for (int i = 0; i < K; i++)
	{
		int n, dir;
		cin >> n >> dir;
		n -= 1;
		bool l = false, r = false;
		if (n != 0 && gear[n][6] != gear[n - 1][2]) l = true;
		if (n != 3 && gear[n][2] != gear[n + 1][6]) r = true;
		Turn(n, dir);
		// 양옆 돌리기
		if (l) Turn(n - 1, -dir);
		if (r) Turn(n + 1, -dir);
		/*
		for (int a = 0; a < 8; a++) cout << gear[n][a];
		cout << endl;
		*/
	}
	int score = 0;
	if (gear[0][0] == 1) score += 1;
	if (gear[1][0] == 1) score += 2;
	if (gear[2][0] == 1) score += 4;
	if (gear[3][0] == 1) score += 8;
	cout << score << endl;
	return 0;
}
