#include <stdio.h>

struct MAGNET {
	int ns[8];
	int top;
	int dir;
} M[6];

int T, K;

int main()
{
	scanf("%d", &T);
	for (int tc = 1; tc <= T; tc++) {
		scanf("%d", &K);
		for (int i = 0; i < 4; i++) {
			M[i].top = 0;
			for (int j = 0; j < 8; j++) scanf("%d", &M[i].ns[j]);
		}
		for (int k = 0; k < K; k++) {
			int id, d;
			scanf("%d %d", &id, &d);
			for (int i = 0; i < 4; i++) M[i].dir = 0;	//초기화
			M[id].dir = d;

			for (int i = id; i < 3; i++) {
				if (M[i].ns[(M[i].top + 2) % 8] == M[i + 1].ns[(M[i + 1].top + 6) % 8]) break;
				M[i + 1].dir = -M[i].dir;
			}
			for (int i = id; i > 0; i--) {
				if (M[i].ns[(M[i].top + 6) % 8] == M[i - 1].ns[(M[i - 1].top + 2) % 8]) break;
				M[i - 1].dir = -M[i].dir;
			}
			for (int i = 0; i < 4; i++) {
				if (M[i].dir == 1) M[i].top = (M[i].top + 7) % 8;
				else if (M[i].dir = -1) M[i].top = (M[i].top + 1) % 8;
			}
		}
		int sol = 0;
		for (int i = 0, w = 1; i < 4; i++, w *= 2) {
			if (M[i].ns[0] == 1) sol += w;
		}
		printf("#%d %d\n", tc, sol);
	}
	return 0;
}
