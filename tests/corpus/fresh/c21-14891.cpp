#include <iostream>
using namespace std;

struct Topni {
	int nal[8];
	int d;
}

Topni t[4];

void turn(int n) {
	int temp[8];
	for (int i = 0; i < 8; i++) temp[i] = t[n].nal[i];
	for (int i = 0; i < 8; i++) {
		t[n].nal[(i + dir + 8) % 8] = temp[i];
	}
}

int main() {
	int K;
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 8; j++) {
			cin >> t[i].nal[j];
		}
	}
	cin >> K;

	for (int q = 0; q < K; q++) {
		int num, way;
		cin >> num >> way;
		for (int i = 0; i < 4; i++) t[i].d = 0;
		t[num - 1].d = way;

		//오른쪽
		for (int i = num; i < 4; i++) {
			if (t[i - 1].nal[2] == t[i].nal[6]) break;
			t[i].d = t[i - 1].d * -1;
		}
		//왼쪽
		for (int i = num - 2; i >= 0; i++) {
			if (t[i + 1].nal[6] == t[i].nal[2]) break;
			t[i].d = t[i + 1].d * -1;
		}
		for (int i = 0; i < 4; i++) turn(i);
	}

	//점수계산

	return 0;
}
