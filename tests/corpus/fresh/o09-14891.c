#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

char tob[4][8];
int hoi[4]; //회전방향 저장

void sigye(int n) {
	int i;
	char temp = tob[n][7];
	for (i = 0; i < 7; i++)
		tob[n][i + 1] = tob[n][i];
	tob[n][0] = temp;
}
void bansigye(int n) {
	int i;
	char temp = tob[n][0];
	for (i = 0; i < 7; i++)
		tob[n][i] = tob[n][i + 1];
	tob[n][7] = temp;
}
int main(void) {
	int i, j, k = 0, num = 1, dir = 0, sum = 0;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%c", &tob[i][j]);
	scanf("%d", &k);
	for (j = 0; j < k; j++) {
		scanf("%d %d", &num, &dir);
		for (i = 0; i < 4; i++) hoi[i] = 0;
		if (num < 1 || num > 4) continue; //런타임에러 나서 추가
		hoi[num - 1] = dir;
		for (i = num; i < 4; i++) {
			if (tob[i - 1][2] != tob[i][6]) hoi[i] = -hoi[i - 1];
		}
		for (i = num - 2; i > 0; i--) {
			if (tob[i][2] != tob[i + 1][6]) hoi[i] = -hoi[i + 1];
		}
		for (i = 0; i < 4; i++) {
			if (hoi[i] == 1) sigye(i);
			if (hoi[i] == -1) bansigye(i);
		}
	}
	if (tob[0][0] == '1') sum += 1;
	if (tob[1][0] == '1') sum += 2;
	if (tob[2][0] == '1') sum += 4;
	if (tob[3][0] == '1') sum += 8;
	printf("%d\n", sum);
	//system("pause");
	return 0;
}
