#include <iostream>
#include <string>
using namespace std;

string tob[5];
int go[5];

void dolrigi(int n, int d) {
	switch (d) {
	case 0: //안돔
		break;
	case -1: //반시계
		tob[n] = tob[n].substr(1) + tob[n][0];
	case 1: //시계
		tob[n] = tob[n][7] + tob[n].substr(0, 7);
		break;
	}
}

int main() {
	int k;
	cin >> tob[1] >> tob[2] >> tob[3] >> tob[4];
	cin >> k;
	for (int i = 0; i < k; i++) {
		int a, b;
		cin >> a >> b;
		go[1] = go[2] = go[3] = go[4] = 0;
		go[a] = b;
		for (int j = a; j < 4; j++)
			if (tob[j][2] != tob[j + 1][6]) go[j + 1] = -go[j];
		for (int j = a; j > 1; j--)
			if (tob[j][6] != tob[j - 1][2]) go[j - 1] = -go[j];
		for (int j = 1; j <= 4; j++) {
			dolrigi(j, go[j]);
			//cout << tob[j] << endl;
		}
	}
	int hap = 0;
	if (tob[1][0] == '1') hap += 1;
	if (tob[2][0] == '1') hap += 2;
	if (tob[3][0] == '1') hap += 4;
	if (tob[4][0] == '1') hap += 8;
	cout << hap;
	//system("pause");
	return 0;
}
