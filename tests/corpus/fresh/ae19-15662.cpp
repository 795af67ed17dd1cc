#include <iostream>
#include <bitset>
#include <vector>
using namespace std;
typedef bitset<8> b8;

// 스터디에서 배운 bitset 써보기
int n, m;
vector<b8> w;

void solve(int cur, int d, int step) {
  if (step <= 0 && cur > 0 && w[cur][1] != w[cur - 1][5]) solve(cur - 1, -d, -1);
  if (step >= 0 && cur + 1 < n && w[cur][5] != w[cur + 1][1]) solve(cur + 1, -d, 1);
  if (d == 1) w[cur] = (w[cur] >> 1) | (w[cur] << 7);
  else w[cur] = (w[cur] << 1) | (w[cur] >> 7);
}

int main() {
  cin.tie(NULL);
  cin >> n;
  for (int i = 0; i < n; i++) {
    string in;
    cin >> in;
    w.push_back(b8(in));
  }
  cin >> m;
  for (int i = 0; i < m; i++) {
    int p, d;
    cin >> p >> d;
    solve(p - 1, d, 0);
  }
  int s_cnt = 0;
  for (b8 x : w) {
    // cerr << x << '\n';
    if (x.test(0)) s_cnt++;
  }
  cout << s_cnt;
}
