#include<iostream>
#include<cstring>

using namespace std;

int magnet[5][8];
int chk[5];

void rotate_m(int n, int dir)
{
	int tmp[8];
	for (int i = 0; i < 8; i++) tmp[(i + dir + 8) % 8] = magnet[n][i];
	memcpy(magnet[n], tmp, sizeof(tmp));
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin>>T;
	for(test_case = 1; test_case <= T; ++test_case)
	{
		int K;
		for (int i = 1; i <= 4; i++)
			for (int j = 0; j < 8; j++)
				cin >> magnet[i][j];
		cin >> K;
		for (int q = 0; q < K; q++) {
			int n, dir;
			cin >> n >> dir;
			if (n < 1 || n > 4) continue;
			memset(chk, 0, sizeof(chk));
			chk[n] = dir;
			for (int i = n; i < 4 && magnet[i][2] != magnet[i + 1][6]; i++) chk[i + 1] = -chk[i];
			for (int i = n; i > 1 && magnet[i][6] != magnet[i - 1][2]; i--) chk[i - 1] = -chk[i];
			for (int i = 1; i <= 4; i++) rotate_m(i, chk[i]);
		}
		int score = 0;
		for (int i = 1; i <= 4; i++) score += magnet[i][0] << (i - 1);
		cout << "#" << test_case << score << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
