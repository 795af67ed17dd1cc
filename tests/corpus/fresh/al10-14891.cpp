#include <iostream>
using namespace std;

char arr[5][9];

void sigye(char* p) {
	char tmp = p[7];
	for (int i = 1; i < 8; i++) p[i] = p[i - 1];
	p[0] = tmp;
}
void bansigye(char* p) {
	char tmp = p[0];
	for (int i = 0; i < 7; i++) p[i] = p[i + 1];
	p[7] = tmp;
}

int main(void) {
	for (int i = 1; i <= 4; i++) cin >> arr[i];
	int k; cin >> k;

	for (int z = 0; z < k; z++) {
		int n, d;
		cin >> n >> d;
		int go[5] = { 0, };
		go[n] = d;

		// 오른쪽 애들
		int dd = d;
		for (int i = n + 1; i <= 4; i++) {
			dd *= -1;
			if (arr[i - 1][2] != arr[i][6]) go[i] = dd;
		}
		// 왼쪽 애들
		dd = d;
		for (int i = n - 1; i >= 1; i--) {
			dd *= -1;
			if (arr[i][2] != arr[i + 1][6]) go[i] = dd;
		}
		cout << "go : " << go[1] << ' ' << go[2] << ' ' << go[3] << ' ' << go[4] << endl;

		for (int i = 1; i <= 4; i++) {
			if (go[i] == 1) sigye(arr[i]);
			if (go[i] == -1) bansigye(arr[i]);
		}
	}
	/*for (int i = 1; i <= 4; i++)
		cout << arr[i] << endl;*/
	int score = 0;
	for (int i = 1; i <= 4; i++)
		if (arr[i][0] == '1') score += i;
	cout << score;
	return 0;
}
