// 14891 톱니바퀴 미완
#include <stdio.h>

int A[8], B[8], C[8], D[8];

void dol(int t[], int w)
{
	int tmp;
	if (w == 1) {
		tmp = t[7];
		for (int i = 0; i < 7; i++)
			t[i + 1] = t[i];
		t[0] = tmp;
	}
	else {
		tmp = t[0];
		for (int i = 0; i < 7; i++)
			t[i] = t[i + 1];
		t[7] = tmp;
	}
}

int main()
{
	int k, n, w;
	for (int i = 0; i < 8; i++) scanf("%1d", &A[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &B[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &C[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &D[i]);
	scanf("%d", &k);

	while (k--) {
		scanf("%d %d", &n, &w);
		int ab = A[2] != B[6];
		int bc = B[2] != C[6];
		int cd = C[2] != D[6];

		switch (n) {
		case 1: // 첫번째 바퀴
			dol(A, w);
			if (ab) {
				dol(B, -w);
				if (bc) {
					dol(C, w);
					if (cd) dol(D, -w);
				}
			}
			break;
		case 2: // 두번째 바퀴
			dol(B, w);
			if (ab) dol(A, -w);
			if (bc) {
				dol(C, -w);
				if (cd) dol(D, w);
			}
		case 3: // 세번째 바퀴
			dol(C, w);
			if (cd) dol(D, -w);
			if (bc) dol(B, -w);
			if (ab) dol(A, w);
			break;
		case 4: // 네번째 바퀴
			dol(D, w);
			if (cd) {
				dol(C, -w);
			}
			break;
		}
	}
	printf("%d\n", A[0] + B[0] * 2 + C[0] * 4 + D[0] * 8);
	return 0;
}
