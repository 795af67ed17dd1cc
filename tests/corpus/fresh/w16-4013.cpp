#include<iostream>
#include<cstdio>
using namespace std;

int mg[4][8];
int top[4];
int way[4];
int K, Answer;

int getR(int n)
{
	return mg[n][(top[n] + 2) % 8];
}
int getL(int n)
{
	return mg[n][(top[n] + 6) % 8];
}

// 배열 직접 미는 버전
void shift(int n)
{
	int t = mg[n][7];
	for (int i = 7; i > 0; i--) mg[n][i] = mg[n][i - 1];
	mg[n][0] = t;
}

void solve(int n, int d)
{
	for (int i = 0; i < 4; i++) way[i] = 0;
	way[n] = d;
	int p = n;
	while (p < 3 && getR(p) != getL(p + 1))
	{
		way[p + 1] = -way[p];
		p++;
	}
	p = n;
	while (p > 0 && getL(p) != getR(p - 1))
	{
		way[p - 1] = -way[p];
		p--;
	}
	for (int i = 0; i < 4; i++)
	{
		top[i] = (top[i] + way[i] + 8) % 8;
		//printf("top[%d]=%d ", i, top[i]);
	}
	//printf("\n");
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		Answer = 0;
		cin >> K;
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 8; j++)
				cin >> mg[i][j];

		for (int i = 0; i < K; i++)
		{
			int n, d;
			cin >> n >> d;
			solve(n - 1, d);
		}
		for (int i = 0; i < 4; i++)
		{
			if (mg[i][top[i]] == 1) Answer += (1 << i);
		}
		cout << "#" << test_case << " " << Answer << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
