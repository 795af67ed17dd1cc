#include<iostream>
#include<deque>
#include<cstring>
using namespace std;

deque<int> dq[4];
int rot[4];
int K, Answer;

void input() {
	cin >> K;
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) {
			int x; cin >> x;
			dq[i].push_back(x);
		}
	}
}

void mark(int n, int d) {
	rot[n] = d;
	if (n + 1 < 4 && rot[n + 1] == 0 && dq[n][2] != dq[n + 1][6]) mark(n + 1, -d);
	if (n - 1 >= 0 && rot[n - 1] == 0 && dq[n][2] != dq[n - 1][6]) mark(n - 1, -d);
}

void solve() {
	while (K--) {
		int n, d;
		cin >> n >> d;
		memset(rot, 0, sizeof(rot));
		mark(n - 1, d);
		for (int i = 0; i < 4; i++) {
			switch (rot[i]) {
			case 1: //시계방향
				dq[i].push_front(dq[i].back());
				dq[i].pop_back();
				break;
			case -1: //반시계방향
				dq[i].push_back(dq[i].front());
				dq[i].pop_front();
				break;
			}
		}
	}
	for (int i = 3; i >= 0; i--) Answer = Answer * 2 + dq[i].front();
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("sample_input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		Answer = 0;
		input();
		solve();
		cout << "#" << test_case << " " << Answer << endl;
	}
	return 0;
}
