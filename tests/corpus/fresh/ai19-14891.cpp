#include <iostream>
using namespace std;
// 원형 연결리스트로 해보기
struct Node {
	int v;
	Node* next = NULL;
	Node* prev = NULL;
};
Node* top_[4];

void make(int n, string s) {
	Node* first = new Node();
	first->v = s[0] - '0';
	Node* cur = first;
	for (int i = 1; i < 8; i++) {
		Node* nw = new Node();
		nw->v = s[i] - '0';
		nw->prev = cur;
		cur->next = nw;
		cur = nw;
	}
	cur->next = first;
	top_[n] = first;
}
int getR(int n) { return top_[n]->next->next->v; }
int getL(int n) { return top_[n]->prev->v; }
void turn(int n, int d) {
	if (d == 1) top_[n] = top_[n]->prev;
	else top_[n] = top_[n]->next;
}
void goRight(int n, int d) {
	if (n == 3) return;
	if (getR(n) != getL(n + 1)) {
		goRight(n + 1, -d);
		turn(n + 1, -d);
	}
}
void goLeft(int n, int d) {
	if (n == 0) return;
	//if (arr[n][6] != arr[n - 1][2])
}
int main() {
	string s;
	for (int i = 0; i < 4; i++) { cin >> s; make(i, s); }
	int k, a, b;
	cin >> k;
	while (k--) {
		cin >> a >> b;
		goLeft(a - 1, b);
		goRight(a - 1, b);
		turn(a - 1, b);
	}
	cout << top_[0]->v + top_[1]->v * 2 + top_[2]->v * 4 + top_[3]->v * 8;
}
