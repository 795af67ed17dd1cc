#include <iostream>
#include <algorithm>
#include <string>
using namespace std;

string gear[4];
int rotate[4]; // 각 톱니 회전방향

void check(int n, int d)
{
	for (int i = 0; i < 4; i++) rotate[i] = 0;
	rotate[n] = d;
	for (int i = n; i < 3; i++)
	{
		if (gear[i][2] == gear[i + 1][6]) break;
		rotate[i + 1] = -rotate[i];
	}
	for (int i = n; i > 0; i--)
	{
		if (gear[i][6] == gear[i - 1][2]) break;
		rotate[i - 1] = -rotate[i];
	}
}

int main()
{
	int k, n, d, ans = 0;
	cin >> gear[0] >> gear[1] >> gear[2] >> gear[3] >> k;
	for (int t = 0; t < k; t++)
	{
		cin >> n >> d;
		check(n - 1, d);
		for (int i = 0; i < 4; i++)
		{
			int r = rotate[i];
			if (r == 1) gear[i] = gear[i].substr(7) + gear[i].substr(0, 7);
			else if (r == -1) gear[i] = gear[i].substr(1) + gear[i][0];
		}
	}
	for (int i = 0; i < 4; i++)
		ans += (gear[i][0] - '0') << i;
	cout << ans;
	return 0;
}
