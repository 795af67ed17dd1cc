/////////////////////////////////////////////////////////////////////////////////////////////
// 기본 제공코드는 임의 수정해도 관계 없습니다. 단, 입출력 포맷 주의
/////////////////////////////////////////////////////////////////////////////////////////////
#include<iostream>
using namespace std;

struct Magnet {
	int nal[8];
};
Magnet M[5];
int K, Answer;
bool used[5];

void init() {
	for (int i = 0; i < 5; i++) used[i] = false;
}

void spin(int n, int d) {
	Magnet cp = M[n];
	for (int i = 0; i < 8; i++) {
		M[n].nal[(i + d + 8) % 8] = cp.nal[i];
	}
}

void simul(int n, int d) {
	used[n] = true;
	bool goR = false, goL = false;

	if (n < 4 && !used[n + 1]) {
		if (M[n].nal[2] != M[n + 1].nal[6]) goR = true;
	}
	if (n > 1 && !used[n - 1]) {
		if (M[n].nal[2] != M[n - 1].nal[6]) goL = true;
	}
	spin(n, d);
	//cout << n << "번 자석 " << d << endl;
	if (goR) simul(n + 1, -d);
	if (goL) simul(n - 1, -d);
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		cin >> K;
		for (int i = 1; i <= 4; i++)
			for (int j = 0; j < 8; j++)
				cin >> M[i].nal[j];

		for (int i = 0; i < K; i++) {
			int a, b;
			cin >> a >> b;
			init();
			simul(a, b);
		}

		int w = 1;
		for (int i = 1; i <= 4; i++) {
			Answer += M[i].nal[0] * w;
			w *= 2;
		}
		cout << "#" << test_case << " " << Answer << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
