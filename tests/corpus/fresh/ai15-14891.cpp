#include <stdio.h>
int A[8], B[8], C[8], D[8];

void turn(int* g, bool dir) {
	int tmp[8];
	for (int i = 0; i < 8; i++) tmp[i] = g[i];
	if (dir == 1) {
		for (int i = 0; i < 8; i++) g[(i + 1) % 8] = tmp[i];
	}
	else {
		for (int i = 0; i < 8; i++) g[i] = tmp[(i + 1) % 8];
	}
}
int main() {
	for (int i = 0; i < 8; i++) scanf("%1d", &A[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &B[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &C[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &D[i]);
	int K; scanf("%d", &K);
	for (int t = 0; t < K; t++) {
		int n, d; scanf("%d %d", &n, &d);
		int ab = A[2] + B[6], bc = B[2] + C[6], cd = C[2] + D[6]; // 합이 1이면 다른 극
		switch (n) {
		case 1:
			turn(A, d);
			if (ab == 1) {
				turn(B, -d);
				if (bc == 1) {
					turn(C, d);
					if (cd == 1) turn(D, -d);
				}
			}
		case 2:
			turn(B, d);
			if (ab == 1) turn(A, -d);
			if (bc == 1) {
				turn(C, -d);
				if (cd == 1) turn(D, d);
			}
			break;
		case 3:
			turn(C, d);
			if (cd == 1) turn(D, -d);
			if (bc == 1) {
				turn(B, -d);
				if (ab == 1) turn(A, d);
			}
			break;
		case 4:
			turn(D, d);
			if (cd == 1) {
				turn(C, -d);
			}
			break;
		}
		//printf("%d %d %d\n", ab, bc, cd);
	}
	printf("%d", A[0] + B[0] * 2 + C[0] * 4 + D[0] * 8);
}
