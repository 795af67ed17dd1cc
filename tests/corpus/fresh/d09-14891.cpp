#include <iostream>
#include <deque>
#include <string>
using namespace std;

deque<int> dq[4];

void Turn(deque<int> q, int dir) {
  if (dir == 1) {
    q.push_front(q.back());
    q.pop_back();
  } else {
    q.push_back(q.front());
    q.pop_front();
  }
}

void GoRight(int x, int dir) {
  if (x == 3) return;
  if (dq[x][2] == dq[x + 1][6]) {
    GoRight(x + 1, -dir);
    Turn(dq[x + 1], -dir);
  }
}

void GoLeft(int x, int dir) {
  // TODO 오른쪽 되면 복붙하기
}

int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  for (int i = 0; i < 4; i++) {
    string str;
    cin >> str;
    for (char c : str) dq[i].push_back(c - 48);
  }
  int k;
  cin >> k;
  for (int t = 0; t < k; t++) {
    int x, dir;
    cin >> x >> dir;
    GoRight(x - 1, dir);
    GoLeft(x - 1, dir);
    Turn(dq[x - 1], dir);
    cout << "top: " << dq[x - 1][0] << "\n";  // 왜 안 바뀜??
  }
  int sum = 0;
  for (int i = 0; i < 4; i++)
    if (dq[i][0]) sum += 2 ^ i;
  cout << sum;
}
