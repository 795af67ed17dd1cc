#include <cstdio>
// 비트마스킹 연습. 12시가 제일 왼쪽 비트
int w[6], K;

int bit(int n, int pos) { return (w[n] >> (7 - pos)) & 1; }

void rot(int n, int d) {
  if (d == 1) {
    int low = w[n] & 1;
    w[n] = (w[n] >> 1) | (low << 8);
  } else {
    int high = bit(n, 0);
    w[n] = ((w[n] << 1) & 255) | high;
  }
}

void L(int n, int d) {
  if (n < 1) return;
  if (bit(n, 2) == bit(n + 1, 6)) return;
  L(n - 1, -d);
  rot(n, d);
}

void R(int n, int d) {
  if (n > 4) return;
  if (bit(n, 6) == bit(n - 1, 2)) return;
  R(n + 1, -d);
  rot(n, d);
}

int main() {
  char buf[16];
  for (int i = 1; i <= 4; i++) {
    scanf("%s", buf);
    for (int j = 0; j < 8; j++) w[i] = w[i] * 2 + (buf[j] - 48);
  }
  scanf("%d", &K);
  for (int i = 0; i < K; i++) {
    int n, d;
    scanf("%d%d", &n, &d);
    L(n - 1, -d);
    R(n + 1, -d);
    rot(n, d);  // 자기 자신은 마지막에
    // printf("[%d %d %d %d]\n", w[1], w[2], w[3], w[4]);
  }
  int res = 0;
  for (int i = 4; i >= 1; i--) res = res * 2 + bit(i, 0);
  printf("%d\n", res);
}
