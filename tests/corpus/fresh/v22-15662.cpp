#include <iostream>
using namespace std;

struct Node {
	char v;
	Node* nx;
	Node* pv;
};

Node pool[1004][8];
Node* top12[1004];
int T, K;

char R(int i) { return top12[i]->nx->nx->v; }
char L(int i) { return top12[i]->pv->pv->v; }

int main() {
	cin >> T;
	// 원형 연결리스트
	for (int i = 1; i <= T; i++) {
		for (int j = 0; j < 8; j++) {
			cin >> pool[i][j].v;
			pool[i][j].nx = &pool[i][(j + 1) % 8];
			pool[i][j].pv = &pool[i][(j + 7) % 8];
		}
		top12[i] = &pool[i][0];
	}

	cin >> K;
	while (K--) {
		int n, d;
		cin >> n >> d;
		int s = n, e = n;
		while (s > 1 && L(s) != R(s - 1)) s--;
		while (e < T && R(e) != L(e + 1)) e++;

		for (int i = s; i <= e; i++) {
			int nd = d;
			if ((i - n) % 2 == 1) nd = -d;
			if (nd == 1) top12[i] = top12[i]->pv;
			else top12[i] = top12[i]->nx;
		}
	}

	int cnt = 0;
	for (int i = 1; i <= T; i++) cnt += top12[i]->v - '0';
	cout << cnt;
}
