#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

// C프로그래밍 과제 겸 백준 14891
int arr[4][8];
int turn[4];

void cw(int* p) {
	int i, last = p[7];
	for (i = 1; i < 8; i++)
		p[i] = p[i - 1];
	p[0] = last;
}
void ccw(int* p) {
	int i, first = p[0];
	for (i = 0; i < 7; i++)
		p[i] = p[i + 1];
	p[7] = first;
}

int main() {
	int i, j, k = 0, n = 1, d = 0, sum = 0;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%d", &arr[i][j]);
	scanf("%d", &k);
	for (j = 0; j < k; j++) {
		scanf("%d %d", &n, &d);
		turn[n - 1] = d;
		for (i = n; i < 4; i++) {
			if (arr[i - 1][2] != arr[i][6]) turn[i] = -turn[i - 1];
			else break;
		}
		for (i = n - 2; i >= 0; i--) {
			if (arr[i][2] != arr[i + 1][6]) turn[i] = -turn[i + 1];
			else break;
		}
		for (i = 0; i < 4; i++) {
			if (turn[i] == 1) cw(arr[i]);
			if (turn[i] == -1) ccw(arr[i]);
		}
	}
	//printf("k=%d\n", k);
	if (arr[0][0] == 1) sum += 1;
	if (arr[1][0] == 1) sum += 2;
	if (arr[2][0] == 1) sum += 4;
	if (arr[3][0] == 1) sum += 8;
	printf("%d\n", sum);
	return 0;
}
