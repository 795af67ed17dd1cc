#include<iostream>
#include<list>
using namespace std;

list<int> mg[4];

int nth(int m, int k) {
	list<int>::iterator it = mg[m].begin();
	while (k--) it++;
	return *it;
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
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
			int n, d; cin >> n >> d; n--;
			int r[4] = { 0, };
			r[n] = d;
			for (int i = n + 1; i < 4 && nth(i - 1, 2) != nth(i, 6); i++) {
				d = -d;
				r[i] = d;
			}
			for (int i = n - 1; i >= 0 && nth(i + 1, 6) != nth(i, 2); i--) {
				d = -d;
				r[i] = d;
			}
			for (int i = 0; i < 4; i++) {
				if (r[i] == 1) { mg[i].push_front(mg[i].back()); mg[i].pop_back(); }
				if (r[i] == -1) { mg[i].push_back(mg[i].front()); mg[i].pop_front(); }
			}
		}
		int s = 0;
		for (int i = 0; i < 4; i++) s += mg[i].front() << i;
		cout << "#" << test_case << " " << s << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
