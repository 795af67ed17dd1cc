#include<iostream>
#include<deque>
#include<queue>
#include<vector>
#include<cstring>

using namespace std;

deque<int> dq[4];
bool chk[4];
int K;
int dx[2] = { -1, 1 };

void init() {
	for (int i = 0; i < 4; i++) {
		chk[i] = false;
	}
}

void rot(int n, int d) {
	if (d == 1) {
		int b = dq[n].back();
		dq[n].pop_back();
		dq[n].push_front(b);
	}
	else {
		int f = dq[n].front();
		dq[n].pop_front();
		dq[n].push_back(f);
	}
}

void bfs(int s, int d) {
	queue<pair<int, int> > q;
	vector<pair<int, int> > v;
	q.push(make_pair(s, d));
	chk[s] = true;
	while (!q.empty()) {
		int x = q.front().first;
		int dd = q.front().second;
		q.pop();
		v.push_back(make_pair(x, dd));
		for (int i = 0; i < 2; i++) {
			int nx = x + dx[i];
			if (nx < 0 || nx > 3) continue;
			if (chk[nx]) continue;
			if (i == 0 && dq[x][6] == dq[nx][2]) continue;
			if (i == 1 && dq[x][2] == dq[nx][6]) continue;
			chk[nx] = true;
			q.push(make_pair(nx, -dd));
		}
	}
	for (int i = 0; i < v.size(); i++) rot(v[i].first, v[i].second);
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 0; test_case < T; ++test_case)
	{
		init();
		cin >> K;
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				int x;
				cin >> x;
				dq[i].push_back(x);
			}
		}
		for (int i = 0; i < K; i++) {
			int n, d;
			cin >> n >> d;
			bfs(n - 1, d);
		}
		int sum = 0, p = 1;
		for (int i = 0; i < 4; i++) {
			sum += dq[i].front() * p;
			p *= 2;
		}
		cout << "#" << test_case << " " << sum << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
