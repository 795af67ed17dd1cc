#include<iostream>
#include<deque>
#include<string>
using namespace std;
deque<int> t1, t2, t3, t4;
void dol(deque<int>& t, int d) {
	if (d == 1) { t.push_front(t.back()); t.pop_back(); }
	else { t.push_back(t.front()); t.pop_front(); }
}
void in(deque<int>& t) {
	string s; cin >> s;
	for (int i = 0; i < 8; i++) t.push_back(s[i] - 48);
}
int main() {
	in(t1); in(t2); in(t3); in(t4);
	int k, sum = 0, flag = 0;
	cin >> k;
	for (int i = 0; i < k; i++) {
		int n, d;
		cin >> n >> d;
		bool a = t1[2] != t2[6], b = t2[2] != t3[6], c = t3[2] != t4[6];
		switch (n) {
		case 1:
			dol(t1, d);
			if (a) dol(t2, -d);
			if (a && b) dol(t3, d);
			if (a && b && c) dol(t4, -d);
		case 2:
			dol(t2, d);
			if (a) dol(t1, -d);
			if (b) dol(t3, -d);
		case 3:
			dol(t3, d);
			//여기부터 내일 하기
		case 4:
			dol(t4, d);
		}
		cout << i << "번째 : " << t1[0] << t2[0] << t3[0] << t4[0] << endl;
	}
	sum = t1[0] + t2[0] * 2 + t3[0] * 4 + t4[0] * 8;
	cout << sum;
}
