#include<iostream>
using namespace std;

int m[4][8];

void hoejeon(int n, int d) {
	int c[8];
	for (int i = 0; i < 8; i++) c[(i + d + 8) % 8] = m[n][i];
	for (int i = 0; i < 8; i++) m[n][i] = c[i];
}

void toRight(int n, int d) {
	if (n == 3 || m[n][2] == m[n + 1][6]) return;
	toRight(n + 1, -d);
	hoejeon(n + 1, -d);
}

void toLeft(int n, int d) {
	// 시험 끝나고..
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K;
		for (int i = 0; i < 32; i++) cin >> m[i / 8][i % 8];
		cin >> K;
		for (int i = 0; i < K; i++) {
			int n, d;
			cin >> n >> d;
			if (n < 1 || n > 4) continue;
			toLeft(n - 1, d);
			toRight(n - 1, d);
			hoejeon(n - 1, d);
		}
		cout << test_case << " " << m[0][0] + 2 * m[1][0] + 4 * m[2][0] + 8 * m[3][0] << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
