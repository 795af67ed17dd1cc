#include<iostream>
#include<vector>

using namespace std;

vector<int> mag[4];
int K;

void Input()
{
	cin >> K;
	for (int i = 0; i < 4; i++)
	{
		for (int j = 0; j < 8; j++)
		{
			int x; cin >> x;
			mag[i].push_back(x);
		}
	}
}

void Move(int idx, int dir)
{
	if (dir == 1)
	{
		int x = mag[idx][7];
		mag[idx].erase(mag[idx].begin() + 7);
		mag[idx].insert(mag[idx].begin(), x);
	}
	else if (dir == -1)
	{
		int x = mag[idx][0];
		mag[idx].erase(mag[idx].begin());
		mag[idx].insert(mag[idx].begin() + 7, x);
	}
}

int Solve()
{
	for (int k = 0; k < K; k++)
	{
		int n, d;
		cin >> n >> d;
		int state[4] = { 0, };
		state[--n] = d;
		for (int i = n; i < 3; i++)
			if (mag[i][2] != mag[i + 1][6]) state[i + 1] = -state[i];
		for (int i = n; i > 0; i--)
			if (mag[i][2] != mag[i - 1][6]) state[i - 1] = -state[i];
		for (int i = 0; i < 4; i++) Move(i, state[i]);
	}
	return mag[0][0] + 2 * mag[1][0] + 4 * mag[2][0] + 8 * mag[3][0];
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 0; test_case < T; ++test_case)
	{
		Input();
		cout << "#" << test_case << " " << Solve() << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
