#include<iostream>
using namespace std;
char arr[6][10];
int sum = 0;
void right_turn(int n) { //시계
	char t = arr[n][7];
	arr[n][7] = arr[n][6];
	arr[n][6] = arr[n][5];
	arr[n][5] = arr[n][4];
	arr[n][4] = arr[n][3];
	arr[n][3] = arr[n][2];
	arr[n][2] = arr[n][1];
	arr[n][1] = arr[n][0];
	arr[n][0] = t;
}
void left_turn(int n) { //반시계
	char t = arr[n][0];
	arr[n][0] = arr[n][1];
	arr[n][1] = arr[n][2];
	arr[n][2] = arr[n][3];
	arr[n][3] = arr[n][4];
	arr[n][4] = arr[n][5];
	arr[n][5] = arr[n][6];
	arr[n][6] = arr[n][7];
	arr[n][7] = t;
}
int main() {
	cin >> arr[1] >> arr[2] >> arr[3] >> arr[4];
	int k; cin >> k;
	for (int i = 0; i < k; i++) {
		int a, b;
		cin >> a >> b;
		bool l = false, r = false;
		//같은 극이면 서로 밀어내니까 돈다
		if (a != 1 && arr[a][6] == arr[a - 1][2]) l = true;
		if (a != 4 && arr[a][2] == arr[a + 1][6]) r = true;
		if (b == 1) {
			right_turn(a);
			if (l) left_turn(a - 1);
			if (r) left_turn(a + 1);
		}
		else {
			left_turn(a);
			if (l) right_turn(a - 1);
			if (r) right_turn(a + 1);
		}
		if (arr[1][0] == '1') sum += 1;
		if (arr[2][0] == '1') sum += 2;
		if (arr[3][0] == '1') sum += 4;
		if (arr[4][0] == '1') sum += 8;
	}
	cout << sum;
}
