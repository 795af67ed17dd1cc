#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;

vector<vector<int>> tire;

void Print() {
  for (auto& t : tire) {
    for (int x : t) cout << x;
    cout << '\n';
  }
  cout << "--------\n";
}

// std::rotate 처음 써봄
void Turn(vector<int> v, int d) {
  if (d == 1) rotate(v.begin(), v.end() - 1, v.end());
  else if (d == -1) rotate(v.begin(), v.begin() + 1, v.end());
}

void Input() {
  for (int i = 0; i < 4; i++) {
    string str; cin >> str;
    vector<int> tmp;
    for (char c : str) tmp.push_back(c - '0');
    tire.push_back(tmp);
  }
}

void Solve() {
  int K; cin >> K;
  for (int k = 0; k < K; k++) {
    int a, b; cin >> a >> b; a--;
    vector<int> state(4, 0);
    state[a] = b;
    for (int i = a; i + 1 < 4; i++)
      if (tire[i][2] != tire[i + 1][6]) state[i + 1] = -state[i];
    for (int i = a; i - 1 >= 0; i--)
      if (tire[i][2] != tire[i - 1][6]) state[i - 1] = -state[i];
    for (int i = 0; i < 4; i++) Turn(tire[i], state[i]);
    // Print();
  }
  int ret = 0;
  for (int i = 3; i >= 0; i--) ret = ret * 2 + tire[i][0];
  cout << ret;
}

int main() {
  Input();
  Solve();
}
