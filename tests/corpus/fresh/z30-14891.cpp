#include <iostream>
#include <string.h>
#include <vector>
using namespace std;

vector<int> v[4];
int index, way;

void change(int n, int dir) {
	if (dir = 1) {
		v[n].insert(v[n].begin(), v[n][7]);
		v[n].pop_back();
	}
	else {
		v[n].push_back(v[n][0]);
		v[n].erase(v[n].begin());
	}
}

void solve(int n, int dir, bool l, bool r) {
	if (l && n != 0 && v[n][6] != v[n - 1][2]) solve(n - 1, -dir, true, false);
	if (r && n != 3 && v[n][2] != v[n + 1][6]) solve(n + 1, -dir, false, true);
	change(n, dir);
}

int main(void) {
	char ch;
	for (int i = 0; i < 32; i++) {
		cin >> ch;
		v[i / 8].push_back(ch - '0');
	}
	int k; cin >> k;
	for (int i = 0; i < k; i++) {
		cin >> index >> way;
		solve(index - 1, way, true, true);
	}

	//점수 계산
	int total = 0;
	if (v[0][0]) total += 1;
	else if (v[1][0]) total += 2;
	else if (v[2][0]) total += 4;
	else if (v[3][0]) total += 8;
	cout << total << "\n";
	//system("pause");
	return 0;
}
