#include <cstdio>
#include <cstring>

char A[9], B[9], C[9], D[9];
int pa, pb, pc, pd; // 12시 위치
int K;

int nx(int p, int add) {
	return (p + add + 8) % 8;
}

int main() {
	scanf("%s", A);
	scanf("%s", B);
	scanf("%s", C);
	scanf("%s", D);
	scanf("%d", &K);
	int flag = 0;

	while (K > 0) {
		K--;
		int w, r;
		scanf("%d %d", &w, &r);
		int ab = 0, bc = 0, cd = 0;
		if (A[nx(pa, 2)] != B[nx(pb, 6)]) ab = 1;
		if (B[nx(pb, 2)] != C[nx(pc, 6)]) bc = 1;
		if (C[nx(pc, 2)] != D[nx(pd, 6)]) cd = 1;

		// 시계방향이면 12시 위치는 하나 앞으로
		if (w == 1) {
			pa = nx(pa, -r);
			if (ab) {
				pb = nx(pb, r);
				if (bc) {
					pc = nx(pc, -r);
					if (cd) pd = nx(pd, r);
				}
			}
		}
		else if (w == 2) {
			pb = nx(pb, -r);
			if (ab)
				pa = nx(pa, r);
			if (bc) {
				pc = nx(pc, r);
				if (cd) pd = nx(pd, -r);
			}
		}
		else if (w == 3) {
			pc = nx(pc, -r);
			if (cd)
				pd = nx(pd, r);
			if (bc)
				pb = nx(pb, r);
				if (ab) pa = nx(pa, -r);
		}
		else if (w == 4) {
			pd = nx(pd, -r);
			if (cd) {
				pc = nx(pc, r);
				if (bc) {
					pb = nx(pb, -r);
					if (ab) pa = nx(pa, r);
				}
			}
		}
		//printf("%d %d %d %d\n", pa, pb, pc, pd);
	}
	int ans = (A[pa] - '0') + (B[pb] - '0') * 2 + (C[pc] - '0') * 4 + (D[pd] - '0') * 8;
	printf("%d\n", ans);
	return 0;
}
