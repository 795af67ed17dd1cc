#define _CRT_SECURE_NO_WARNINGS
#include<iostream>
#include<vector>

using namespace std;

vector<int> mag[4];
int K;

void rotation(int n, int d)
{
	if (d == 1) {
		int x = mag[n].back();
		mag[n].pop_back();
		mag[n].insert(mag[n].begin(), x);
	}
	else {
		int x = mag[n][0];
		mag[n].erase(mag[n].begin());
		mag[n].push_back(x);
	}
}

// side 0:처음 -1:왼쪽으로 1:오른쪽으로
void solve(int n, int d, int side)
{
	if (side <= 0 && n != 0 && mag[n][6] != mag[n - 1][2]) solve(n - 1, -d, -1);
	if (side >= 0 && n != 3 && mag[n][2] != mag[n + 1][6]) solve(n + 1, -d, 1);
	rotation(n, d);
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		cin >> K;
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				int x; cin >> x;
				mag[i].push_back(x);
			}
		}
		for (int i = 0; i < K; i++) {
			int n, d;
			cin >> n >> d;
			solve(n - 1, d, 0);
		}
		int answer = mag[0][0] + mag[1][0] * 2 + mag[2][0] * 4 + mag[3][0] * 8;
		cout << "#" << test_case << answer << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
