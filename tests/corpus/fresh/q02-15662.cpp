// 톱니바퀴2
// 14891 코드 재활용
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int T, K;
string w[1001];
int go[1001]; // 0 정지 1 시계 -1 반시계

void show() {
	for (int i = 1; i <= T; i++) cout << w[i] << " " << go[i] << "\n";
	cout << endl;
}

int main() {
	ios::sync_with_stdio(0); cin.tie(0);
	cin >> T;
	for (int i = 1; i <= T; i++) cin >> w[i];
	cin >> K;
	while (K--) {
		int n, d;
		cin >> n >> d;
		for (int i = 1; i <= 4; i++) go[i] = 0;
		go[n] = d;
		//오른쪽 전파
		for (int i = n; i < T; i++) {
			if (w[i][2] == w[i + 1][6]) break;
			go[i + 1] = -go[i];
		}
		//왼쪽 전파
		for (int i = n; i > 1; i--) {
			if (w[i][6] == w[i - 1][2]) break;
			go[i - 1] = -go[i];
		}
		for (int i = 1; i <= T; i++) {
			if (go[i] == 1) w[i] = w[i].substr(7) + w[i].substr(0, 7);
			else if (go[i] == -1) w[i] = w[i].substr(1) + w[i][0];
		}
		//show();
	}
	int cnt = 0;
	for (int i = 1; i <= T; i++) {
		//if (w[i][0] == '1') cnt += (1 << (i - 1));
		if (w[i][0] == '1') cnt++;
	}
	cout << cnt;
}
