//15662번 톱니바퀴(2)
//2트
#include <stdio.h>
#include <queue>
using namespace std;

struct Wheel { int t[8]; } W[1000];
struct Job { int idx, dir; };
int N, M;

Wheel turned(Wheel w, int dir) {
	Wheel r;
	for (int i = 0; i < 8; i++) r.t[i] = w.t[(i - dir + 8) % 8];
	return r;
}

int main() {
	scanf("%d", &N);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < 8; j++) scanf("%1d", &W[i].t[j]);
	scanf("%d", &M);

	for (int m = 0; m < M; m++) {
		int p, d;
		scanf("%d%d", &p, &d);
		p -= 1;
		queue<Job> Q;
		Q.push({ p, d });
		for (int i = p - 1; i >= 0; i--) {
			if (W[i].t[2] == W[i + 1].t[6]) continue; //극이 같으면 회전 X
			Q.push({ i, (p - i) & 1 ? -d : d });
		}
		for (int i = p + 1; i < N; i++) {
			if (W[i].t[6] != W[i - 1].t[2]) Q.push({ i, (i - p) & 1 ? -d : d });
			else break;
		}
		//printf("size=%d\n", Q.size());
		while (!Q.empty()) {
			Job j = Q.front(); Q.pop();
			W[j.idx] = turned(W[j.idx], j.dir);
		}
	}

	int s = 0;
	for (int i = 0; i < N; i++) s += W[i].t[0];
	printf("%d\n", s);
}
