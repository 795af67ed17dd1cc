#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#include <algorithm>
using namespace std;

int map[4][8];
int K, ans;
int who[101], where[101];

void rot(int n, int d) {
	if (d = 1) {
		for (int i = 7; i > 0; i--) swap(map[n][i], map[n][i - 1]);
	}
	else {
		for (int i = 0; i < 7; i++) swap(map[n][i], map[n][i + 1]);
	}
}
// side -1 왼쪽으로만, 1 오른쪽으로만, 0 양쪽
void solve(int n, int d, int side) {
	if (side <= 0 && n > 0 && map[n][6] != map[n - 1][2]) solve(n - 1, -d, -1);
	if (side >= 0 && n < 3 && map[n][2] != map[n + 1][6]) solve(n + 1, -d, 1);
	rot(n, d);
}

int main(void) {
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 8; j++)
			scanf("%d", &map[i][j]);
	scanf("%d", &K);
	for (int i = 0; i < K; i++) scanf("%d %d", &who[i], &where[i]);

	for (int i = 0; i < K; i++) {
		solve(who[i] - 1, where[i], 0);
	}
	/*for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) printf("%d ", map[i][j]);
		puts("");
	}*/
	if (map[0][0] == 1) ans += 1;
	else if (map[1][0] == 1) ans += 2;
	else if (map[2][0] == 1) ans += 4;
	else if (map[3][0] == 1) ans += 8;
	printf("%d\n", ans);
	//system("pause");
}
