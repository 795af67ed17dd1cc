#include <iostream>
#include <bitset>
#include <string>
using namespace std;

// 비트마스킹 연습
// 12시가 제일 왼쪽 비트(128)
const int RIGHT = 32;
const int LEFT = 2;
int g[4];

bool differ(int a, int b) {
  return (g[a] & RIGHT) != (g[b] & LEFT);
}

void spin(int i, int d) {
  if (d == 1) {
    int low = g[i] & 1;
    g[i] = (g[i] >> 1) | low;
  } else {
    int high = g[i] >> 7;
    g[i] = ((g[i] << 1) & 255) | high;
  }
}

void solve(int i, int d, int from) {
  if (i > 0 && from != i - 1 && differ(i - 1, i)) solve(i - 1, -d, i);
  if (i < 3 && from != i + 1 && differ(i, i + 1)) solve(i + 1, -d, i);
  spin(i, d);
}

int main() {
  string str;
  for (int i = 0; i < 4; i++) {
    cin >> str;
    g[i] = stoi(str, nullptr, 2);
  }
  int K, answer = 0;
  cin >> K;
  while (K--) {
    int n, d;
    cin >> n >> d;
    solve(n - 1, d, -1);
    // cout << bitset<8>(g[0]) << "\n";
  }
  for (int i = 0; i < 4; i++)
    if (g[i] & 128) answer += 1 << i;
  cout << answer << "\n";
}
