#include <stdio.h>
#include <string.h>
#define MAX 1005

int t, k;
int a[MAX][8], b[MAX][8];

void put(int n, int d) { // a를 돌려서 b에 넣기
  for (int j = 0; j < 8; j++) b[n][(j + 8 + d) % 8] = a[n][j];
}

int main() {
  scanf("%d", &t);
  for (int i = 1; i <= t; i++) {
    int x;
    scanf("%d", &x);
    for (int j = 0; j < 8; j++) {
      a[i][j] = x % 10;
      x /= 10;
    }
  }
  scanf("%d", &k);
  while (k--) {
    int n, d;
    scanf("%d%d", &n, &d);
    memcpy(b, a, sizeof(a));
    put(n, d);

    int dd = d;
    for (int i = n - 1; i > 1; i--) {
      if (a[i][2] == a[i + 1][6]) break;
      put(i, dd *= -1);
    }
    dd = d;
    for (int i = n + 1; i <= t; i++) {
      if (a[i][6] == a[i - 1][2]) break;
      put(i, dd *= -1);
    }
    memcpy(a, b, sizeof(a));
    // puts("----");
  }
  int s_geuk = 0;
  for (int i = 0; i < t; i++) s_geuk += a[i][0];
  printf("%d\n", s_geuk);
}
