#include <bits/stdc++.h>
using namespace std;

const int RIGHT = 2;
const int LEFT = 7;
string s[4];

// side 0:처음 -1:왼쪽으로 1:오른쪽으로
void func(int cur, int dir, int side) {
  if (side <= 0 && cur != 0 && s[cur][LEFT] != s[cur-1][RIGHT])
    func(cur-1, -dir, -1);
  if (side >= 0 && cur != 3 && s[cur][RIGHT] != s[cur+1][LEFT])
    func(cur+1, -dir, 1);
  if (dir == 1) s[cur] = s[cur].substr(7) + s[cur].substr(0, 7);
  else s[cur] = s[cur].substr(1) + s[cur].substr(0, 1);
}

int main(void) {
  ios::sync_with_stdio(0);
  cin.tie(0);
  for (int i = 0; i < 4; i++) cin >> s[i];
  int k;
  cin >> k;
  while (k--) {
    int x, y;
    cin >> x >> y;
    func(x-1, y, 0);
  }
  /*
  int ans = 0;
  for (int i = 0; i < 4; i++) ans += pow(2, i) * s[i][0];
  */
  string top = "";
  for (int i = 0; i < 4; i++) top += s[i][0];
  cout << stoi(top, 0, 2);
}
