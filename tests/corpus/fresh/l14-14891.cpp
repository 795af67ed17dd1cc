#include <bits/stdc++.h>
using namespace std;
// 비트마스킹으로 풀어보기. 12시 = 최상위비트(7)
int g[4];
#define TOP(x) (((x) >> 7) & 1)
#define R(x) (((x) >> 5) & 1)
#define L(x) (((x) >> 1) & 1)

int roll(int x, int d) {
  if (d == 1) return (x >> 1) | ((x & 1) << 7);
  if (d == -1) return (x << 1) | (x >> 7);
  return x;
}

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
    int dd[4] = {};
    dd[--n] = d;
    for (int i = n + 1; i < 4; i++) dd[i] = -dd[i - 1] * (R(g[i - 1]) ^ L(g[i]));
    for (int i = n - 1; i >= 0; i--) dd[i] = -dd[i + 1] * (R(g[i]) ^ L(g[i + 1]));
    for (int i = 0; i < 4; i++) g[i] = roll(g[i], dd[i]);
    // cout << bitset<8>(g[0]) << '\n';
  }
  int ret = 0;
  for (int i = 0; i < 4; i++) ret |= TOP(g[i]) << i;
  cout << ret << '\n';
}
