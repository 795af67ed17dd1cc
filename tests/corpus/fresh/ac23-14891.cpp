#include <iostream>
#include <queue>
using namespace std;

int board[5][8];
int K = 0;

void rotation(int n, int d)
{
	if (d = 1)
	{
		for (int i = 7; i > 0; i--)
			swap(board[n][i], board[n][i - 1]);
	}
	else
	{
		for (int i = 0; i < 7; i++)
			swap(board[n][i], board[n][i + 1]);
	}
}

int main()
{
	for (int i = 0; i < 4; i++)
	{
		for (int j = 0; j < 8; j++)
		{
			cin >> board[i][j];
		}
	}
	cin >> K;

	queue<pair<int, int>> cmd;
	for (int i = 0; i < K; i++)
	{
		int x, y;
		cin >> x >> y;
		cmd.push({ x, y });
	}

	while (!cmd.empty())
	{
		int n = cmd.front().first;
		int d = cmd.front().second;
		cmd.pop();

		int state[5] = { 0, };
		state[n] = d;

		// 최대 3칸까지 퍼지니까 3번 반복
		for (int rep = 0; rep < 3; rep++)
		{
			for (int i = 0; i < 3; i++)
			{
				if (board[i][2] == board[i + 1][6]) continue;
				if (state[i] != 0 && state[i + 1] == 0) state[i + 1] = -state[i];
				else if (state[i] == 0 && state[i + 1] != 0) state[i] = -state[i + 1];
			}
		}

		for (int i = 0; i < 4; i++)
		{
			if (state[i] != 0) rotation(i, state[i]);
		}
		//cout << "여기까지 옴" << endl;
	}

	int score = 0;
	if (board[0][0]) score += 1;
	if (board[1][0]) score += 2;
	if (board[2][0]) score += 4;
	if (board[3][0]) score += 8;
	cout << score << endl;

	return 0;
}
