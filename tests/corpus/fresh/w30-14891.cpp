#include <iostream>
#include <deque>
#include <string>
using namespace std;

deque<int> d1, d2, d3, d4;

void cw(deque<int>& d) {
	int x = d.back();
	d.pop_back();
	d.push_front(x);
}
void ccw(deque<int>& d) {
	int x = d.front();
	d.pop_front();
	d.push_back(x);
}
void go(deque<int>& d, int dir) {
	if (dir == 1) cw(d);
	else ccw(d);
}

int main(void) {
	string a, b, c, d;
	cin >> a >> b >> c >> d;
	for (int i = 0; i < 8; i++) {
		d1.push_back(a[i] - 48);
		d2.push_back(b[i] - 48);
		d3.push_back(c[i] - 48);
		d4.push_back(d[i] - 48);
	}
	int k;
	cin >> k;
	int num[101], dir[101];
	for (int i = 0; i < k; i++) cin >> num[i] >> dir[i];

	for (int i = 0; i < k; i++) {
		int r1 = d1[2], l1 = d1[6];
		int r2 = d2[2], l2 = d2[6];
		int r3 = d3[2], l3 = d3[6];
		int r4 = d4[2], l4 = d4[6];
		int same = dir[i];
		int opp = -dir[i];

		if (num[i] == 1) {
			go(d1, same);
			if (r1 != l2) {
				go(d2, opp);
				if (r2 != l3) {
					go(d3, same);
					if (r3 != l4) {
						go(d4, opp);
					}
				}
			}
		}
		else if (num[i] == 2) {
			go(d2, same);
			if (r1 != l2) {
				go(d1, opp);
			}
			if (r2 != l3) {
				go(d3, opp);
			}
			if (r3 != l4) {
				go(d4, same);
			}
		}
		else if (num[i] == 3) {
			go(d3, same);
			if (r3 != l4) {
				go(d4, opp);
			}
			if (r2 != l3) {
				go(d2, opp);
				if (r1 != l2) {
					go(d1, same);
				}
			}
		}
		else {
			go(d4, same);
			if (r3 != l4) {
				go(d3, opp);
				if (r2 != l3) {
					go(d2, same);
					if (r1 != l2) {
						go(d1, opp);
					}
				}
			}
		}
		//cout << d1[0] << d2[0] << d3[0] << d4[0] << endl;
	}
	cout << d1[0] + d2[0] * 2 + d3[0] * 4 + d4[0] * 8 << endl;
}
