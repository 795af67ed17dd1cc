#include<iostream>
#include<algorithm>
using namespace std;

int M[4][8];
int turnInfo[4];
int ans;

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K;
		cin >> K;
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 8; j++) cin >> M[i][j];

		while (K--) {
			int idx, way;
			cin >> idx >> way;
			idx -= 1;
			fill(turnInfo, turnInfo + 4, 0);
			turnInfo[idx] = way;
			for (int i = idx; i < 3; i++) {
				if (M[i][2] != M[i + 1][6]) turnInfo[i + 1] = -turnInfo[i];
			}
			for (int i = idx; i > 0; i--) {
				if (M[i][6] != M[i - 1][2]) turnInfo[i - 1] = -turnInfo[i];
			}
			// stl rotate 써봄
			for (int i = 0; i < 4; i++) {
				if (turnInfo[i] == 1) rotate(M[i], M[i] + 1, M[i] + 8);
				else rotate(M[i], M[i] + 7, M[i] + 8);
			}
		}
		for (int i = 0; i < 4; i++) ans += M[i][0] * (1 << i);
		cout << "#" << test_case << " " << ans << "\n";
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
