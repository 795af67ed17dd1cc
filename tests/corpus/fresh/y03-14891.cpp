#include <iostream>
#include <string>
using namespace std;

string A, B, C, D;

void spin(string &s, int d)
{
	if (d == 1) s = s[7] + s.substr(0, 7);
	else s = s.substr(1) + s[0];
}

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cin >> A >> B >> C >> D;
	int k;
	cin >> k;
	for (int i = 0; i < k; i++)
	{
		int n, d;
		cin >> n >> d;
		//극이 다르면 true
		bool ab = A[2] != B[6];
		bool bc = B[2] != C[6];
		bool cd = C[2] != D[6];
		switch (n)
		{
		case 1:
			spin(A, d);
			if (ab) spin(B, -d);
			if (ab && bc) spin(C, d);
			if (ab && bc && cd) spin(D, -d);
			break;
		case 2:
			spin(B, d);
			if (ab) spin(A, -d);
			if (bc) {
				spin(C, -d);
				if (cd) spin(D, d);
			}
		case 3:
			spin(C, d);
			if (cd) spin(D, -d);
			if (bc) {
				spin(B, -d);
				if (ab) spin(A, d);
			}
			break;
		case 4:
			spin(D, d);
			if (cd) spin(C, -d);
			if (cd && bc) spin(B, -d);
			if (cd && bc && ab) spin(A, -d);
			break;
		}
		//cout << A << " " << B << " " << C << " " << D << endl;
	}
	int score = (A[0] - '0') + (B[0] - '0') * 2 + (C[0] - '0') * 4 + (D[0] - '0') * 8;
	cout << score;
	return 0;
}
