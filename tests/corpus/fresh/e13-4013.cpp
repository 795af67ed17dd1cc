#include<iostream>
#include<deque>
using namespace std;

deque<int> mg[4];

void solve(int n, int d, int way)
{
	if (way <= 0 && n > 0 && mg[n][6] != mg[n - 1][2]) solve(n - 1, -d, -1);
	if (way >= 0 && n < 3 && mg[n][2] != mg[n + 1][6]) solve(n + 1, -d, 1);
	if (d == 1) { mg[n].push_front(mg[n].back()); mg[n].pop_back(); }
	else { mg[n].push_back(mg[n].front()); mg[n].pop_front(); }
}

int main(int argc, char** argv)
{
	int test_case, T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K; cin >> K;
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				int x; cin >> x;
				mg[i].push_back(x);
			}
		}
		while (K--) {
			int a, b; cin >> a >> b;
			solve(a - 1, b, 0);
		}
		int ret = 0;
		for (int i = 3; i >= 0; i--) ret = ret * 2 + mg[i][0];
		cout << "#" << test_case << " " << ret << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
