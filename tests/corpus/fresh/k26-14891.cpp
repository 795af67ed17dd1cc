#include <stdio.h>
int A[8], B[8], C[8], D[8];

void mv(int* p, int d) {
	int t[8];
	for (int i = 0; i < 8; i++) t[(i + 8 + d) % 8] = p[i];
	for (int i = 0; i < 8; i++) p[i] = t[i];
}
void in(int* p) { for (int i = 0; i < 8; i++) scanf("%1d", p + i); }

int main() {
	in(A); in(B); in(C); in(D);
	int k;
	scanf("%d", &k);
	for (int i = 0; i < k; i++) {
		int n, d;
		scanf("%d%d", &n, &d);
		bool f1 = A[2] != B[6], f2 = B[2] != C[6], f3 = C[2] != D[6];
		switch (n) {
		case 1: //1번 톱니
			mv(A, d);
			if (f1) mv(B, -d);
			if (f1 && f2) mv(C, d);
			if (f1 && f2 && f3) mv(D, -d);
			break;
		case 2: //2번 톱니
			mv(B, d);
			if (f1) mv(A, -d);
			if (f2) mv(C, -d);
			break;
		case 3: //3번 톱니
			mv(C, d);
			//if (f2) mv(B,
			break;
		case 4:
			mv(D, d);
			break;
		}
	}
	printf("%d\n", A[0] + 2 * B[0] + 4 * C[0] + 6 * D[0]);
	return 0;
}
