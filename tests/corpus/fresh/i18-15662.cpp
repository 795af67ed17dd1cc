#include <iostream>
#include <string>
#include <string.h>
#define MAX 1001
using namespace std;

int T, K;
string Wheel[MAX];
int Dir[MAX];
bool Check[MAX];

void Input() {
	cin >> T;
	for (int i = 0; i < T; i++) cin >> Wheel[i];
	cin >> K;
}

void Set_Dir(int n, int d) {
	memset(Dir, 0, T); // 매번 초기화
	Dir[n] = d;
	for (int i = n - 1; i >= 0; i--) {
		if (Wheel[i][2] == Wheel[i + 1][6]) break;
		Dir[i] = Dir[i + 1] * -1;
	}
	for (int i = n + 1; i < T; i++) {
		if (Wheel[i][6] == Wheel[i - 1][2]) break;
		Dir[i] = Dir[i - 1] * -1;
	}
}

int main() {
	Input();
	while (K--) {
		int n, d; cin >> n >> d;
		Set_Dir(n - 1, d);
		for (int i = 0; i < T; i++) {
			if (Dir[i] == 1) Wheel[i] = Wheel[i].back() + Wheel[i].substr(0, 7);
			else if (Dir[i] == -1) Wheel[i] = Wheel[i].substr(1) + Wheel[i].front();
		}
	}
	int Cnt = 0;
	for (int i = 0; i < T; i++) if (Wheel[i][0] == '1') Cnt++;
	//for (int i = 0; i < T; i++) cout << Wheel[i] << endl;
	cout << Cnt << endl;
}
