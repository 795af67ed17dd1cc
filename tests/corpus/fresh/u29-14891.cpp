#include <iostream>
using namespace std;

char arr[10][10];
int chk[10];
int i, j, n, a, b, sum;

void f(int x, int y) {
	char c[8];
	for (i = 0; i < 8; i++) c[(i + y + 8) % 8] = arr[x][i];
	for (i = 0; i < 8; i++) arr[x][i] = c[i];
}

int main() {
	for (i = 1; i <= 4; i++) cin >> arr[i];
	cin >> n;
	while (n--) {
		cin >> a >> b;
		chk[5] = { 0 }; //초기화
		chk[a] = b;

		//왼
		for (j = a; j > 1; j--) {
			if (arr[j][6] != arr[j - 1][2]) chk[j - 1] = -chk[j];
			else break;
		}
		//오
		for (j = a; j < 4; j++) {
			if (arr[j][2] != arr[j + 1][6]) chk[j + 1] = -chk[j];
			else break;
		}

		for (i = 1; i <= 4; i++) {
			if (chk[i] != 0) f(i, chk[i]);
		}
	}
	j = 1;
	for (i = 1; i <= 4; i++) {
		sum += (arr[i][0] - 48) * j;
		j *= 2;
	}
	cout << sum;
}
