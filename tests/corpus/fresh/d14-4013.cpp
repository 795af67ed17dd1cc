#define _CRT_SECURE_NO_WARNINGS
#include<iostream>

using namespace std;

struct MAG {
	int head;
	int blade[8];
};
MAG mag[6];
bool used[6];
int K;

int At(int n, int p) { return mag[n].blade[(mag[n].head + p) % 8]; }

void Input() {
	cin >> K;
	for (int n = 1; n <= 4; ++n) {
		mag[n].head = 0;
		for (int p = 0; p < 8; ++p) cin >> mag[n].blade[p];
	}
}

void DFS(int n, int d) {
	used[n] = true;
	if (n > 1 && !used[n - 1] && At(n, 6) != At(n - 1, 2)) DFS(n - 1, -d);
	if (n < 4 && !used[n + 1] && At(n, 2) != At(n + 1, 6)) DFS(n + 1, -d);
	// 배열 안 돌리고 head만 이동
	mag[n].head = (mag[n].head - d) % 8;
	used[n] = false;
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		Input();
		for (int i = 0; i < K; ++i) {
			int n, d;
			cin >> n >> d;
			DFS(n, d);
		}
		int Answer = 0;
		for (int n = 4; n >= 1; --n) Answer = Answer * 2 + (At(n, 0) == 1);
		cout << "#" << test_case << " " << Answer << "\n";
	}
	return 0;
}
