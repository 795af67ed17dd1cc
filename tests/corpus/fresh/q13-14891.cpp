//삼성 기출 톱니바퀴
#include<iostream>
#include<algorithm>
#include<cstring>
using namespace std;

struct Tob {
	char s[9];
	int l, r; //왼쪽 오른쪽 극
}tob[6];
bool chk[6];

void update() {
	for (int i = 1; i <= 4; i++) {
		tob[i].r = tob[i].s[2];
		tob[i].l = tob[i].s[6];
	}
}
void func(int x, int dir) {
	chk[x] = true;
	char* p = tob[x].s;
	if (dir == 1) rotate(p, p + 7, p + 8);
	else rotate(p, p + 1, p + 8);

	if (x > 1 && !chk[x - 1] && tob[x].l != tob[x - 1].r) func(x - 1, -dir);
	if (x < 4 && !chk[x + 1] && tob[x].r != tob[x + 1].l) func(x + 1, -dir);
}
int main() {
	for (int i = 1; i <= 4; i++) cin >> tob[i].s;
	int K; cin >> K;
	update();
	for (int t = 0; t < K; t++) {
		int x, dir;
		cin >> x >> dir;
		memset(chk, false, sizeof(chk));
		func(x, dir);
		/*cout << "=== " << t << " ===\n";
		for (int i = 1; i <= 4; i++) cout << tob[i].s << '\n';*/
	}
	int answer = 0;
	if (tob[1].s[0] == '1') answer += 1;
	if (tob[2].s[0] == '1') answer += 2;
	if (tob[3].s[0] == '1') answer += 3;
	if (tob[4].s[0] == '1') answer += 4;
	cout << answer << endl;
	//system("pause");
	return 0;
}
