#include <bits/stdc++.h>
using namespace std;

char w[4][10];
int top_[4]; // 12시 위치

char at(int g, int p) { return w[g][(top_[g] + p) % 8]; }

int main()
{
	ios::sync_with_stdio(0); cin.tie(0);
	for (int i = 0; i < 4; i++) cin >> w[i];
	int k; cin >> k;
	while (k--)
	{
		int a, b; cin >> a >> b;
		a--;
		int r[4] = { 0, };
		r[a] = b;
		for (int i = a; i < 3; i++)
			if (at(i, 2) != at(i + 1, 6)) r[i + 1] = -r[i];
		for (int i = a; i > 0; i--)
			if (at(i, 6) != at(i - 1, 2)) r[i - 1] = -r[i];
		for (int i = 0; i < 4; i++)
			top_[i] = (top_[i] + r[i] + 8) % 8;
	}
	int dap = 0;
	for (int i = 0; i < 4; i++)
		if (at(i, 0) == '1') dap |= 1 << i;
	cout << dap << "\n";
	return 0;
}
