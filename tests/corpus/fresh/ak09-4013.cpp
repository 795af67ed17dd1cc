// SWEA 특이한 자석 - 서울 15반
#include<iostream>
#include<deque>
#include<vector>
using namespace std;

deque<int> mag[4];
struct Cmd { int idx, dir; };

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("sample_input.txt", "r", stdin);
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int K; cin >> K;
		for (int i = 0; i < 4; i++) {
			for (int j = 0; j < 8; j++) {
				int nal; cin >> nal;
				mag[i].push_back(nal);
			}
		}
		while (K--) {
			int a, b; cin >> a >> b; a--;
			vector<Cmd> v;
			v.push_back({ a, b });
			// 왼
			for (int i = a - 1; i >= 0; i--) {
				if (mag[i][2] == mag[i + 1][6]) continue;
				v.push_back({ i, (a - i) % 2 ? -b : b });
			}
			// 오
			for (int i = a + 1; i < 4 && mag[i][6] != mag[i - 1][2]; i++)
				v.push_back({ i, (i - a) % 2 ? -b : b });

			for (Cmd c : v) {
				deque<int>& m = mag[c.idx];
				if (c.dir == 1) { m.push_front(m.back()); m.pop_back(); }
				else { m.push_back(m.front()); m.pop_front(); }
			}
		}
		int sum = 0;
		for (int i = 3; i >= 0; i--) sum = sum * 2 + mag[i].front();
		cout << test_case << " " << sum << endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
