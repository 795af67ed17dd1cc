#include <iostream>
#include <algorithm>
#include <vector>
using namespace std;

char tob[5][9];
bool diff[4]; // diff[i] : i번과 i+1번 극이 다른지

void Input() {
	for (int i = 1; i <= 4; i++) cin >> tob[i];
}

void Turn(char* p, int d) {
	if (d == 1) rotate(p, p + 7, p + 8);
	else rotate(p, p + 1, p + 8);
}

void Simul(int n, int d) {
	for (int i = 1; i <= 3; i++) diff[i] = (tob[i][2] != tob[i + 1][6]);

	Turn(tob[n], d);
	for (int i = n + 1; i <= 4; i++) {
		if (!diff[i - 1]) break;
		Turn(tob[i], (i - n) % 2 ? -d : d);
	}
	for (int i = n - 1; i >= 1; i--) {
		if (!diff[i]) continue;
		Turn(tob[i], (n - i) % 2 ? -d : d);
	}
}

int main(void) {
	//freopen("input.txt", "r", stdin);
	Input();
	int K; cin >> K;
	for (int i = 0; i < K; i++) {
		int n, d; cin >> n >> d;
		Simul(n, d);
	}
	// 점수 계산
	int Answer = 0;
	if (tob[1][0] == '1') Answer += 1;
	else if (tob[2][0] == '1') Answer += 2;
	else if (tob[3][0] == '1') Answer += 4;
	else if (tob[4][0] == '1') Answer += 8;
	cout << Answer << "\n";
	return 0;
}
