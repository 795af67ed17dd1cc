#include <cstdio>
#include <cstring>

int gear[4][8];
int will[4];

void show() {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) printf("%d ", gear[i][j]);
		printf("\n");
	}
	printf("------------\n");
}

void turn(int g, int dir) {
	int copy[8];
	memcpy(copy, gear[g], sizeof(copy));
	if (dir == 1) {
		for (int i = 0; i < 8; i++) gear[g][(i + 1) % 8] = copy[i];
	}
	else if (dir == -1) {
		// 반시계
	}
}

// 오른쪽으로 가면서 돌아야 하는지 표시
void checkRight(int g) {
	if (g == 3) return;
	if (gear[g][2] != gear[g + 1][6]) {
		will[g + 1] = -will[g];
		checkRight(g + 1);
	}
}

int main() {
	for (int i = 0; i < 4; i++) {
		char buf[10];
		scanf("%s", buf);
		for (int j = 0; j < 8; j++) gear[i][j] = buf[j] - 48;
	}
	int K;
	scanf("%d", &K);
	while (K--) {
		int g, dir;
		scanf("%d %d", &g, &dir);
		memset(will, 0, sizeof(will));
		will[g - 1] = dir;
		checkRight(g - 1);
		checkLeft(g - 1);
		for (int i = 0; i < 4; i++) turn(i, will[i]);
		show();
	}
	// 내일 이어서
	return 0;
}
