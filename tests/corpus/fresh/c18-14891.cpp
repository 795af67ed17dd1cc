#include <bits/stdc++.h>
using namespace std;

// 비트마스킹으로 풀어보기
// 12시 = 7번 비트, 3시 = 5번 비트, 9시 = 1번 비트
int g[4];

int bit(int x, int p) { return (x >> p) & 1; }
int cw(int x) { return (x >> 1) | ((x & 1) << 7); }
int ccw(int x) { return ((x << 1) & 255) | (x & 128); }

int main() {
  for (int i = 0; i < 4; i++) {
    string s;
    cin >> s;
    g[i] = stoi(s, nullptr, 2);
  }
  int k;
  cin >> k;
  while (k--) {
    int n, d;
    cin >> n >> d;
    n--;
    int l = n, r = n;
    while (l > 0 && bit(g[l - 1], 5) != bit(g[l], 1)) l--;
    while (r < 3 && bit(g[r], 5) != bit(g[r + 1], 1)) r++;
    for (int i = l; i <= r; i++) {
      int dir = abs(i - n) % 2 == 0 ? d : -d;
      g[i] = dir == 1 ? cw(g[i]) : ccw(g[i]);
    }
    // for (int i = 0; i < 4; i++) cout << bitset<8>(g[i]) << '\n';
  }
  int ret = 0;
  for (int i = 0; i < 4; i++) ret |= bit(g[i], 7) << i;
  cout << ret << '\n';
  return 0;
}
