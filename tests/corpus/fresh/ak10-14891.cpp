#include <bits/stdc++.h>
using namespace std;

struct Topni {
  char t[9];
};
Topni tn[4];

void hoejeon(Topni x, int dir) {
  char tmp[8];
  for (int i = 0; i < 8; i++) tmp[(i + dir + 8) % 8] = x.t[i];
  for (int i = 0; i < 8; i++) x.t[i] = tmp[i];
  // cout << "회전후 " << x.t << endl;
}

int main() {
  for (auto &e : tn) cin >> e.t;
  int k;
  cin >> k;
  while (k--) {
    int who, dir;
    cin >> who >> dir;
    who--;
    stack<pair<int, int>> st;  // 번호, 방향
    st.push({who, dir});

    int l = who, ld = dir;
    while (l > 0 && tn[l - 1].t[6] != tn[l].t[2]) {
      l--;
      ld = -ld;
      st.push({l, ld});
    }
    int r = who, rd = dir;
    while (r < 3 && tn[r].t[2] != tn[r + 1].t[6]) {
      r++;
      rd = -rd;
      st.push({r, rd});
    }
    // 한번에 돌리기
    while (!st.empty()) {
      hoejeon(tn[st.top().first], st.top().second);
      st.pop();
    }
  }
  int dap = 0;
  for (int i = 0; i < 4; i++)
    if (tn[i].t[0] == '1') dap += pow(2, i);
  cout << dap << '\n';
}
