#include <iostream>
#include <cstring>
using namespace std;

#define RIGHT(x) mg[x][(arrow[x] + 2) & 7]
#define LEFT(x) mg[x][(arrow[x] + 6) & 7]

int mg[4][8];
int arrow[4]; // 빨간 화살표 위치
int chk[4];
int K;

void init() {
	memset(mg, 0, sizeof(mg));
	memset(chk, 0, sizeof(chk));
}

void input() {
	cin >> K;
	for (int y = 0; y < 4; y++)
		for (int x = 0; x < 8; x++)
			cin >> mg[y][x];
}

void run(int n, int d) {
	chk[n] = 1;
	if (n != 0 && !chk[n - 1] && LEFT(n) != RIGHT(n - 1)) run(n - 1, -d);
	if (n != 3 && !chk[n + 1] && RIGHT(n) != LEFT(n + 1)) run(n + 1, -d);
	arrow[n] = (arrow[n] + 8 - d) & 7;
	chk[n] = 0;
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		init();
		input();
		for (int i = 0; i < K; i++) {
			int n, d;
			cin >> n >> d;
			run(n - 1, d);
		}
		int de = 0;
		for (int i = 0; i < 4; i++) de += mg[i][arrow[i]] << i;
		cout << "#" << test_case << " " << de << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
