#define _CRT_SECURE_NO_WARNINGS
#include<iostream>
#include<cstdio>

using namespace std;

int mag[4][8];
int rot[4];
int K;

void spin(int n, int d)
{
	int tmp[8];
	for (int i = 0; i < 8; i++) tmp[(i + d + 8) % 8] = mag[n][i];
	for (int i = 0; i < 8; i++) mag[n][i] = tmp[i];
}

void check(int n)
{
	// 2번, 6번
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		cin >> K;
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 8; j++)
				cin >> mag[i][j];

		for (int i = 0; i < K; i++) {
			int n, d;
			cin >> n >> d;
			for (int j = 0; j < 4; j++) rot[j] = 0;
			rot[n - 1] = d;
			check(n - 1);
			for (int j = 0; j < 4; j++) spin(j, rot[j]);
		}
		cout << "#" << test_case << " " << mag[0][0] + mag[1][0] * 2 + mag[2][0] * 4 + mag[3][0] * 8 << endl;
	}
	return 0;
}
