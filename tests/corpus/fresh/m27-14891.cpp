#include <iostream>
#include <string>
using namespace std;

class Topni {
public:
	string s;
	int twelve = 0;
	char three() { return s[(twelve + 2) % 8]; }
	char nine() { return s[(twelve + 5) % 8]; }
	void spin(int d) { twelve = (twelve + d + 8) % 8; }
};

Topni T[4];

int main(void) {
	int count;
	for (int i = 0; i < 4; i++) cin >> T[i].s;
	cin >> count;

	for (int c = 0; c < count; c++) {
		int pick, d;
		cin >> pick >> d;
		pick--;

		bool go[4] = { false, false, false, false };
		go[pick] = true;
		for (int i = pick + 1; i < 4; i++)
			go[i] = go[i - 1] && T[i - 1].three() != T[i].nine();
		for (int i = pick - 1; i >= 0; i--)
			go[i] = go[i + 1] && T[i].three() != T[i + 1].nine();

		for (int i = 0; i < 4; i++) {
			if (!go[i]) continue;
			if (i == pick) T[i].spin(d);
			else T[i].spin(-d); //나머지는 반대로
			//cout << i + 1 << "번 회전" << endl;
		}
	}

	int point[4] = { 1,2,4,8 };
	int total = 0;
	for (int i = 0; i < 4; i++) {
		if (T[i].s[0] == '1') total += point[i];
	}
	cout << total << endl;
	// 왜 틀리지 ㅠㅠ 내일 다시
}
