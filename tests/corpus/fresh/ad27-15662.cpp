#include <stdio.h>
#include <algorithm>
using namespace std;

int n, m;
int map_[1001][8];
int go[1001];

void moving(int x) {
	// swap으로 한칸씩 밀기
	if (go[x] == 1)
		for (int i = 7; i >= 1; i--) swap(map_[x][i], map_[x][i - 1]);
	else if (go[x] == -1)
		for (int i = 0; i <= 6; i++) swap(map_[x][i], map_[x][i + 1]);
	go[x] = 0;
}

int main() {
	scanf("%d", &n);
	for (int i = 1; i <= n; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &map_[i][j]);
	scanf("%d", &m);
	while (m--) {
		int x, d;
		scanf("%d%d", &x, &d);
		go[x] = d;
		int d1 = d, d2 = d;
		for (int i = x - 1; i >= 1; i--) {
			d1 = -d1;
			if (map_[i][2] == map_[i + 1][6]) continue;
			go[i] = d1;
		}
		for (int i = x + 1; i <= n; i++) {
			d2 = -d2;
			if (map_[i][6] == map_[i - 1][2]) break;
			go[i] = d2;
		}
		for (int i = 1; i <= n; i++) moving(i);
	}
	int c = 0;
	for (int i = 1; i <= n; i++) c += map_[i][0];
	printf("%d\n", c);
	// 예제 다시 돌려보기
}
