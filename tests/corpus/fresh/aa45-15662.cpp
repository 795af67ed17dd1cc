#include <cstdio>
#include <vector>
#include <algorithm>
#define MAX 101
using namespace std;

int T, K;
vector<vector<int> > gear(MAX, vector<int>(8));
vector<int> way(MAX);
int answer;

void shift(int n) {
	vector<int> tmp = gear.at(n);
	if (way.at(n) == 0) return;
	for (int j = 0; j < 8; j++) {
		if (way[n] == 1) gear[n][j] = tmp[(j + 7) % 8];
		else gear[n][j] = tmp[(j + 1) % 8];
	}
}

bool same(int a, int b) {
	// a가 왼쪽, b가 오른쪽
	if (gear.at(a).at(2) == gear.at(b).at(6)) return true;
	return false;
}

/*
void dfs(int n, int d) {
	way[n] = d;
	if (n > 0 && !same(n - 1, n)) dfs(n - 1, -d);
	if (n < T - 1 && !same(n, n + 1)) dfs(n + 1, -d);
}
*/

int main() {
	scanf("%d", &T);
	for (int i = 0; i < T; i++) {
		for (int j = 0; j < 8; j++) {
			int x;
			scanf("%1d", &x);
			gear.at(i).at(j) = x;
		}
	}
	scanf("%d", &K);
	int n = 1, d = 1;
	for (int c = 0; c < T; c++) {
		scanf("%d %d", &n, &d);
		int s = n - 1;
		fill(way.begin(), way.end(), 0);
		way[s] = d;
		for (int i = s + 1; i < T; i++) {
			if (same(i - 1, i)) break;
			way[i] = way[i - 1] * -1;
		}
		for (int i = s - 1; i >= 0; i++) {
			if (same(i, i + 1)) break;
			way[i] = way[i + 1] * -1;
		}
		for (int i = 0; i < T; i++) shift(i);
	}
	for (int i = 0; i < T; i++) {
		answer += gear[i][0];
	}
	printf("%d\n", answer);
	return 0;
}
