#include<iostream>
#include<deque>
using namespace std;

deque<int> mag[4];

void solve(int n, int d, int pre)
{
	if (n < 3 && pre != n + 1 && mag[n][2] != mag[n + 1][6]) solve(n + 1, -d, n);
	if (n > 0 && pre != n - 1 && mag[n][6] != mag[n - 1][2]) solve(n - 1, -d, n);
	if (d == 1) { mag[n].push_front(mag[n].back()); mag[n].pop_back(); }
	else { mag[n].push_back(mag[n].front()); mag[n].pop_front(); }
}

int main(int argc, char** argv)
{
	int test_case, T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K, x, y;
		cin >> K;
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				cin >> x;
				mag[i].push_back(x);
			}
		}
		while (K--) {
			cin >> x >> y;
			solve(x - 1, y, -1);
		}
		int sum = 0;
		for (int i = 3; i >= 0; i--) sum = sum * 2 + mag[i][0];
		cout << test_case << " " << sum << "\n";
	}
	return 0;
}
