#include <cstdio>
#include <queue>
using namespace std;

int gear[4]; // 비트마스킹, 12시가 맨 왼쪽 비트

int get(int n, int i) { return (gear[n] >> (7 - i)) & 1; }

int main() {
  for (int i = 0; i < 4; i++) {
    char s[10];
    scanf("%s", s);
    for (int j = 0; j < 8; j++) gear[i] = gear[i] * 2 + (s[j] - '0');
  }
  int K;
  scanf("%d", &K);
  while (K--) {
    int n, d;
    scanf("%d %d", &n, &d);
    int way[4] = {0, 0, 0, 0};
    queue<int> q;
    q.push(n - 1);
    way[n - 1] = d;
    while (!q.empty()) {
      int c = q.front(); q.pop();
      if (c > 0 && !way[c - 1] && get(c, 6) != get(c - 1, 2)) { way[c - 1] = -way[c]; q.push(c - 1); }
      if (c < 3 && !way[c + 1] && get(c, 2) != get(c + 1, 6)) { way[c + 1] = -way[c]; q.push(c + 1); }
    }
    for (int i = 0; i < 4; i++) {
      if (way[i] == 1) gear[i] = (gear[i] >> 1) | ((gear[i] & 1) << 7);
      if (way[i] == -1) gear[i] = (gear[i] << 1) & 255 + get(i, 0);
    }
  }
  printf("%d", get(0, 0) + 2 * get(1, 0) + 4 * get(2, 0) + 8 * get(3, 0));
}
