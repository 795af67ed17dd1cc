#include <iostream>
using namespace std;

// 배열을 직접 안 돌리고 12시 위치만 기억하기 (선배가 알려줌)
char t[6][10];
int top12[6];

char L(int n) { return t[n][(top12[n] + 6) % 8]; }
char R(int n) { return t[n][(top12[n] + 2) % 8]; }

void go(int n, int d, int from)
{
	if (n > 1 && from != n - 1 && L(n) != R(n - 1))
		go(n - 1, -d, n);
	if (n < 4 && from != n + 1 && R(n) != L(n + 1))
		go(n + 1, -d, n);
	top12[n] = (top12[n] - d) % 8;
}

int main()
{
	for (int i = 1; i <= 4; i++) cin >> t[i];
	int K;
	cin >> K;
	for (int i = 0; i < K; i++) {
		int a, b;
		cin >> a >> b;
		go(a, b, -1);
		//cout << top12[1] << top12[2] << top12[3] << top12[4] << endl;
	}
	int jumsu = 0, x = 1;
	for (int i = 1; i <= 4; i++) {
		if (t[i][top12[i]] == '1') jumsu += x;
		x *= 2;
	}
	cout << jumsu << endl;
	return 0;
}
