#include <bits/stdc++.h>
using namespace std;
#define RIGHT 2
#define LEFT 7
#define X first
#define Y second

struct Wheel {
  string s;
} W[4];

void spin(Wheel w, int d) {
  if (d == 1) w.s = w.s.back() + w.s.substr(0, 7);
  else w.s = w.s.substr(1) + w.s[0];
}

void show() {
  for (int i = 0; i < 4; i++) cout << W[i].s << '\n';
  cout << "------\n";
}

int main() {
  for (int i = 0; i < 4; i++) cin >> W[i].s;
  int k;
  cin >> k;
  while (k--) {
    int n, d;
    cin >> n >> d;
    n--;
    vector<pair<int,int>> lst;
    lst.push_back({n, d});
    int t = d;
    for (int i = n + 1; i < 4; i++) {
      t = -t;
      if (W[i-1].s[RIGHT] == W[i].s[LEFT]) continue; // 같은 극
      lst.push_back({i, t});
    }
    t = d;
    for (int i = n - 1; i >= 0; i--) {
      t = -t;
      if (W[i].s[RIGHT] == W[i+1].s[LEFT]) break;
      lst.push_back({i, t});
    }
    for (auto p : lst) spin(W[p.X], p.Y);
    // show();
  }
  int ret = 0;
  for (int i = 0; i < 4; i++)
    if (W[i].s[0] == 1) ret += (1 << i);
  cout << ret;
}
