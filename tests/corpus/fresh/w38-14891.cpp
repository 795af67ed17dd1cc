#include <iostream>
#include <string>
using namespace std;

string s[5];
int chk[5];
int cnt;

/*
예제
11111111
11111111
11111111
11111111
3
1 1
2 1
3 1
*/

void doTurn(string x, int d)
{
	if (d == 1)
	{
		char c = x[7];
		x.pop_back();
		x = c + x;
	}
	else if (d == -1)
	{
		char c = x[0];
		x.erase(0, 1);
		x = x + c;
	}
	cout << "turn " << x << endl;
}

void Left(int n)
{
	if (n <= 2) return;
	if (s[n][6] != s[n - 1][2])
	{
		chk[n - 1] = -chk[n];
		Left(n - 1);
	}
}

void Right(int n)
{
	//오른쪽 아직
	return;
}

int main()
{
	int K;
	cin >> s[1] >> s[2] >> s[3] >> s[4];
	cin >> K;
	for (int i = 0; i < K; i++)
	{
		int n, d;
		cin >> n >> d;
		chk[1] = chk[2] = chk[3] = chk[4] = 0;
		chk[n] = d;
		Left(n);
		Right(n);
		for (int j = 1; j <= 4; j++)
		{
			doTurn(s[j], chk[j]);
			if (chk[j] != 0) cnt++;
		}
		cout << "-------------" << endl;
	}
	int result = 0;
	for (int i = 1; i < 4; i++)
	{
		if (s[i][0] == '1') result += 1 << (i - 1);
	}
	cout << result;
}
