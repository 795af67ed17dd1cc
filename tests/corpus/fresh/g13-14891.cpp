#include <iostream>
using namespace std;

int gear[5][8];
int dir[5];

void turnRight(int n)
{
	int temp = gear[n][7];
	for (int i = 1; i < 8; i++)
		gear[n][i] = gear[n][i - 1];
	gear[n][0] = temp;
}

void turnLeft(int n)
{
	int temp = gear[n][0];
	for (int i = 0; i < 7; i++)
		gear[n][i] = gear[n][i + 1];
	gear[n][7] = temp;
}

int main()
{
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
			cin >> gear[i][j];

	int k = 0;
	cin >> k;
	for (int t = 0; t < k; t++)
	{
		int n = 1, d = 0;
		cin >> n >> d;
		for (int i = 1; i <= 4; i++) dir[i] = 0;
		dir[n] = d;
		for (int i = n; i < 4; i++)
			if (gear[i][2] != gear[i + 1][6]) dir[i + 1] = -dir[i];
		for (int i = n; i > 1; i--)
			if (gear[i][6] != gear[i - 1][2]) dir[i - 1] = -dir[i];
		for (int i = 1; i <= 4; i++)
		{
			if (dir[i] == 1) turnRight(i);
			else if (dir[i] == -1) turnLeft(i);
		}
	}
	cout << gear[1][0] + gear[2][0] * 2 + gear[3][0] * 4 + gear[4][0] * 8;
}
