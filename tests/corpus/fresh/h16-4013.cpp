#include <iostream>
using namespace std;

int magnet[4][8];
int head[4];
int K;
struct CMD { int no, dir; } cmd[105];

int at(int n, int p) {
	return magnet[n][(head[n] + p) % 8];
}

void input() {
	cin >> K;
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) cin >> magnet[i][j];
	}
	for (int i = 0; i < K; i++) {
		cin >> cmd[i].no >> cmd[i].dir;
		cmd[i].no--;
	}
}

// side 0: 시작, -1: 왼쪽으로, 1: 오른쪽으로
void go(int n, int d, int side) {
	if (side <= 0 && n > 0 && at(n, 6) != at(n - 1, 2)) go(n - 1, -d, -1);
	if (side >= 0 && n < 3 && at(n, 2) != at(n + 1, 6)) go(n + 1, -d, 1);
	head[n] = (head[n] - d + 8) % 8;
}

int main(int argc, char** argv) {
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case) {
		input();
		for (int i = 0; i < K; i++) go(cmd[i].no, cmd[i].dir, 0);
		int ans = 0;
		for (int i = 0; i < 4; i++) ans += at(i, 0) << i;
		cout << "#" << test_case << " " << ans << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
