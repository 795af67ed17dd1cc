#include <iostream>
using namespace std;

int a[4][8];
int c12, c23, c34;

void f(int x, int y) {
  int b[8];
  for (int i = 0; i < 8; i++) b[i] = a[x - 1][i];
  for (int i = 0; i < 8; i++) a[x - 1][i] = b[(i - y + 8) % 8];
}

int main() {
  for (int i = 0; i < 4; i++) {
    int n;
    cin >> n;
    // 뒷자리부터 자르기
    for (int j = 7; j >= 0; j--) {
      a[i][j] = n % 10;
      n /= 10;
    }
  }
  int k, x, y;
  cin >> k;
  while (k > 0) {
    cin >> x >> y;
    c12 = c23 = c34 = 0;
    if (a[0][2] != a[1][6])
      c12 = 1;
    if (a[1][2] != a[2][6])
      c23 = 1;
    if (a[2][2] != a[3][6]);
      c34 = 1;

    f(x, y);
    if (x == 1) {
      if (c12) {
        f(2, -y);
        if (c23) {
          f(3, y);
          if (c34) f(4, -y);
        }
      }
    } else if (x == 2) {
      if (c12) f(1, -y);
      if (c23) {
        f(3, -y);
        if (c34) f(4, y);
      }
    } else if (x == 3) {
      if (c34) f(4, -y);
      if (c23) {
        f(2, -y);
        if (c12) f(1, y);
      }
    } else {
      if (c34) {
        f(3, -y);
        if (c23) {
          f(2, y);
          if (c12) f(1, -y);
        }
      }
    }
    k--;
  }
  cout << a[0][0] * 1 + a[1][0] * 2 + a[2][0] * 4 + a[3][0] * 8 << endl;
}
