#define _CRT_SECURE_NO_WARNINGS
#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

vector<int> magnet[4];
int K;
int state[4]; // 0 정지 1 시계 -1 반시계

void Input()
{
	for (int i = 0; i < 4; i++)
	{
		for (int j = 0; j < 8; j++)
		{
			int x; cin >> x;
			magnet[i].push_back(x);
		}
	}
	cin >> K;
}

void Check(int n, int d)
{
	fill(state, state + 4, 0);
	state[n] = d;
	for (int i = n; i < 3 && magnet[i][2] != magnet[i + 1][6]; i++) state[i + 1] = -state[i];
	for (int i = n; i > 0 && magnet[i][6] != magnet[i - 1][2]; i--) state[i - 1] = -state[i];
}

void Move()
{
	for (int i = 0; i < 4; i++)
	{
		if (state[i] == 1) rotate(magnet[i].begin(), magnet[i].begin() + 1, magnet[i].end());
		if (state[i] == -1) rotate(magnet[i].begin(), magnet[i].end() - 1, magnet[i].end());
	}
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("sample_input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		Input();
		for (int i = 0; i < K; i++)
		{
			int n, d;
			cin >> n >> d;
			if (n < 1 || n > 4) continue; // 혹시 몰라서
			Check(n - 1, d);
			Move();
		}
		int answer = 0;
		for (int i = 0; i < 4; i++) answer += magnet[i][0] << i;
		cout << answer << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
