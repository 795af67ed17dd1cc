#include <iostream>
#include <cstring>
#define MAX 1001
using namespace std;

int t, k;
int arr[MAX][8], dir[MAX];

void check(int n) {
	for (int i = n; i + 1 < t; i++) {
		if (arr[i][2] == arr[i + 1][6]) dir[i + 1] = -dir[i];
		else break;
	}
	for (int i = n; i - 1 >= 0; i--) {
		if (arr[i][6] == arr[i - 1][2]) dir[i - 1] = -dir[i];
		else break;
	}
}

int main() {
	cin >> t;
	for (int i = 0; i < t; i++)
		for (int j = 0; j < 8; j++)
			cin >> arr[i][j];
	cin >> k;
	for (int c = 0; c < k; c++) {
		int n, d;
		cin >> n >> d;
		memset(dir, 0, sizeof(dir));
		dir[n - 1] = d;
		check(n - 1);
		for (int i = 0; i < t; i++) {
			if (dir[i] == 1) for (int j = 7; j > 0; j--) swap(arr[i][j], arr[i][j - 1]);
			if (dir[i] == -1) for (int j = 0; j < 7; j++) swap(arr[i][j], arr[i][j + 1]);
		}
	}
	int ans = 0;
	for (int i = 0; i < t; i++)
		if (arr[i][0] == 1) ans += (1 << i);
	cout << ans;
}
