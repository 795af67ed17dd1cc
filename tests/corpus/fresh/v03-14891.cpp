#include <iostream>
#include <string>
using namespace std;

string A, B, C, D;

void dol(string &s, int w)
{
	if (w == 1) s = s.substr(7) + s.substr(0, 7);
	else s = s.substr(1) + s.substr(0, 1);
}

int main()
{
	cin >> A >> B >> C >> D;
	int k;
	cin >> k;
	while (k--)
	{
		int n, w;
		cin >> n >> w;
		bool ab = A[2] != B[6];
		bool bc = B[2] != C[6];
		bool cd = C[2] != D[6];

		if (n == 1) //1번 톱니
		{
			dol(A, w);
			if (ab)
			{
				dol(B, -w);
				if (bc)
				{
					dol(C, w);
					if (cd) dol(D, -w);
				}
			}
		}
		if (n == 2) //2번 톱니
		{
			dol(B, w);
			if (ab)
			{
				dol(A, -w);
			}
			else if (bc)
			{
				dol(C, -w);
				if (cd) dol(D, w);
			}
		}
		if (n == 3) //3번 톱니
		{
			dol(C, w);
			if (cd) dol(D, -w);
			if (bc) dol(B, -w);
			if (ab) dol(A, w);
		}
		if (n == 4) //4번 톱니
		{
			dol(D, w);
			if (cd)
			{
				dol(C, -w);
				if (bc)
				{
					dol(B, w);
				}
			}
		}
	}
	int ans = 0;
	if (A[0] == '1') ans += 1;
	if (B[0] == '1') ans += 2;
	if (C[0] == '1') ans += 4;
	if (D[0] == '1') ans += 8;
	cout << ans;
	return 0;
}
