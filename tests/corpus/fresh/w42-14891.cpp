#include <iostream>
#include <queue>
#include <cmath>
using namespace std;

struct Node {
	int idx;
	int dir;
};

int arr[4][8];
int backup[4][8];
bool used[4];
int N, M;

void init() {
	for (int i = 0; i < 4; i++) used[i] = false;
	for (int i = 0; i < 3; i++) {
		for (int j = 0; j < 8; j++) {
			backup[i][j] = arr[i][j];
		}
	}
}

void bfs(int s, int d) {
	queue<Node> q;
	q.push({ s, d });
	used[s] = true;
	int de = -1;

	while (!q.empty()) {
		Node now = q.front();
		q.pop();
		int x = now.idx;

		for (int j = 0; j < 8; j++) {
			arr[x][(j + now.dir + 8) % 8] = backup[x][j];
		}

		if (x > 0 && !used[x - 1] && backup[x][6] != backup[x - 1][2]) {
			used[x - 1] = true;
			q.push({ x - 1, -now.dir });
		}
		if (x < 3 && !used[x + 1] && backup[x][2] != backup[x + 1][6]) {
			used[x + 1] = true;
			q.push({ x + 1, now.dir });
		}
	}
}

int main() {
	//freopen_s(new FILE*, "input.txt", "r", stdin);
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) {
			char ch;
			cin >> ch;
			arr[i][j] = ch - '0';
		}
	}
	cin >> N;
	for (int i = 0; i < N; i++) {
		int a, b;
		cin >> a >> b;
		init();
		bfs(a - 1, b);
		/*for (int y = 0; y < 4; y++) {
			for (int x = 0; x < 8; x++) cout << arr[y][x];
			cout << "\n";
		}*/
	}
	int sum = 0;
	for (int i = 0; i < 4; i++) {
		if (arr[i][0]) sum += (int)pow(2, i);
	}
	cout << sum;
	return 0;
}
