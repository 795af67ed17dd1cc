#include <stdio.h>
#include <vector>
#include <list>
using namespace std;

int T, K;
char g[1005][12];
int diff[1005]; // i 와 i+1 사이

void go(int n, int d) {
  char b[8];
  for (int i = 0; i < 8; i++) b[i] = g[n][i];
  for (int i = 0; i < 8; i++) g[n][i] = b[(i - d + 8) % 8];
}

void debug() {
  for (int i = 1; i <= T; i++) printf("[%d] %s\n", i, g[i]);
}

int main() {
  scanf("%d", &T);
  for (int i = 1; i <= T; i++) scanf("%s", g[i]);
  scanf("%d", &K);
  while (K--) {
    int n, d;
    scanf("%d%d", &n, &d);
    for (int i = 1; i < T; i++) diff[i] = (g[i][2] != g[i + 1][6]);
    go(n, d);
    for (int i = n - 1; i >= 1; i--) {
      if (diff[i]) break;
      d = -d;
      go(i, d);
    }
    for (int i = n + 1; i <= T; i++) {
      if (!diff[i - 1]) break;
      d = -d;
      go(i, d);
    }
    // debug();
  }
  int cnt = 0;
  for (int i = 1; i < T; i++)
    if (g[i][0] == '1') cnt++;
  printf("%d\n", cnt);
}
