// BOJ 14891
// bitset 써보기
#include <iostream>
#include <bitset>
using namespace std;

bitset<8> wh[4];

bool three(int i) { return wh[i][5]; }
bool nine(int i) { return wh[i][1]; }

void roll(int i, int d) {
  if (d > 0)
    wh[i] = (wh[i] >> 1) | (wh[i] << 7);
  else
    wh[i] = (wh[i] << 1) | (wh[i] >> 7);
}

// side : 0 양쪽, -1 왼쪽, 1 오른쪽
void solve(int i, int d, int side) {
  if (side <= 0 && i > 0 && nine(i) != three(i - 1))
    solve(i - 1, -d, -1);
  if (side >= 0 && i < 3 && three(i) != nine(i + 1))
    solve(i + 1, -d, 1);
  roll(i, d);
}

int main() {
  for (auto &w : wh) cin >> w;
  int k;
  cin >> k;
  for (int i = 0; i < k; ++i) {
    int n, d;
    cin >> n >> d;
    solve(n - 1, d, 0);
    // for (auto &w : wh) cout << w << "\n";
  }
  int point = 1, ans = 0;
  for (int i = 0; i < 4; ++i) {
    if (wh[i].test(0)) ans += point;
    point *= 2;
  }
  cout << ans << "\n";
}
