#include<iostream>
#include<deque>
using namespace std;

deque<char> one, two, three, four;

void Input(deque<char>& q) {
	for (int i = 0; i < 8; i++) {
		char c;
		cin >> c;
		q.push_back(c);
	}
}

void Turn(deque<char>& q, int d) {
	if (d == 1) {
		q.push_front(q.back());
		q.pop_back();
	}
	else {
		q.push_back(q.front());
		q.pop_front();
	}
}

int main() {
	Input(one); Input(two); Input(three); Input(four);
	int k;
	cin >> k;
	for (int i = 0; i < k; i++) {
		int n, d;
		cin >> n >> d;
		//극이 다르면 true
		bool f1 = one[2] != two[6];
		bool f2 = two[2] != three[6];
		bool f3 = three[2] != four[7];
		switch (n) {
		case 1:
			Turn(one, d);
			if (f1) Turn(two, -d);
			if (f1 && f2) Turn(three, d);
			if (f1 && f2 && f3) Turn(four, -d);
			break;
		case 2:
			Turn(two, d);
			if (f1) Turn(one, -d);
			if (f2) Turn(three, -d);
			if (f2 && f3) Turn(four, d);
		case 3:
			Turn(three, d);
			if (f3) Turn(four, -d);
			if (f2) Turn(two, -d);
			if (f2 && f1) Turn(one, d);
			break;
		case 4:
			Turn(four, d);
			if (f3) Turn(three, -d);
			if (f3 && f2) Turn(two, d);
			if (f3 && f2 && f1) Turn(one, -d);
			break;
		}
	}
	int score = 0;
	if (one.front() == '1') score += 1;
	if (two.front() == '1') score += 2;
	if (three.front() == '1') score += 4;
	if (four.front() == '1') score += 8;
	cout << score << endl;
}
