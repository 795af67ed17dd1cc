#include <stdio.h>
#include <iostream>
using namespace std;

struct wheel {
	int t[8];
	int dir;
};
wheel w[4];

void cw(wheel* p) {
	int last = p->t[7];
	for (int i = 1; i < 8; i++)
		p->t[i] = p->t[i - 1];
	p->t[0] = last;
}
void ccw(wheel* p) {
	int first = p->t[0];
	for (int i = 0; i < 7; i++)
		p->t[i] = p->t[i + 1];
	p->t[7] = first;
}

int main(void) {
	int i, j, k, num, d, score = 0;
	for (i = 0; i < 4; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &w[i].t[j]); // %1d 하면 한글자씩 받아짐
	scanf("%d", &k);
	for (i = 0; i < k; i++) {
		scanf("%d %d", &num, &d);
		num--;
		for (j = 0; j < 4; j++) w[j].dir = 0;
		w[num].dir = d;
		for (j = num - 1; j >= 0; j--) {
			if (w[j].t[2] != w[j + 1].t[6]);
				w[j].dir = w[j + 1].dir * -1;
		}
		for (j = num + 1; j < 4; j++) {
			if (w[j].t[6] != w[j - 1].t[2])
				w[j].dir = w[j - 1].dir * -1;
		}
		for (j = 0; j < 4; j++) {
			if (w[j].dir == 1) cw(&w[j]);
			if (w[j].dir == -1) ccw(&w[j]);
		}
	}
	//점수계산
	for (i = 0; i < 4; i++) {
		//printf("%d ", w[i].t[0]);
		if (w[i].t[0] == 1) score += 2 ^ i;
	}
	printf("%d", score);
}
