#define _CRT_SECURE_NO_WARNINGS
#include <iostream>
#include <deque>
using namespace std;

deque<int> mag[4];

void Rotate(int n, int d)
{
	if (d == 1)
	{
		mag[n].push_front(mag[n].back());
		mag[n].pop_back();
	}
	else if (d == -1)
	{
		mag[n].push_back(mag[n].front());
		mag[n].pop_front();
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
		int K;
		cin >> K;
		for (int i = 0; i < 4; i++)
		{
			for (int j = 0; j < 8; j++)
			{
				int x; cin >> x;
				mag[i].push_back(x);
			}
		}
		while (K--)
		{
			int n, d;
			cin >> n >> d;
			int r[4] = { 0, };
			r[--n] = d;
			for (int i = n; i < 3; i++)
				if (mag[i][2] != mag[i + 1][6]) r[i + 1] = -r[i];
			for (int i = n; i > 0; i--)
				if (mag[i][6] != mag[i - 1][2]) r[i - 1] = -r[i];
			for (int i = 0; i < 4; i++) Rotate(i, r[i]);
		}
		int ans = 0;
		for (int i = 0; i < 4; i++) ans += mag[i][0] * (1 << i);
		cout << "#" << test_case << ans << endl;
	}
	return 0;
}
