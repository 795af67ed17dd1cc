#include <bits/stdc++.h>
using namespace std;
#define CW 1

// 덱 처음 써봄. 앞뒤로 다 넣고 뺄 수 있음
deque<int> dq[4];
bool link_[3];

void turn(deque<int> q, int d){
  if(d == CW){
    q.push_front(q.back());
    q.pop_back();
  } else {
    q.push_back(q.front());
    q.pop_front();
  }
}

int main(){
  for(int i=0;i<4;i++){
    string s; cin >> s;
    for(char c : s) dq[i].push_back(c-'0');
  }
  int k; cin >> k;
  while(k--){
    int x, d; cin >> x >> d;
    x--;
    link_[0] = dq[0][2] != dq[1][6];
    link_[1] = dq[1][2] != dq[2][6];
    link_[2] = dq[2][6] != dq[3][2];

    vector<pair<int,int>> todo; // 번호, 방향
    todo.push_back({x,d});
    for(int i=x, nd=-d; i<3 && link_[i]; i++, nd=-nd) todo.push_back({i+1,nd});
    for(int i=x, nd=-d; i>0 && link_[i-1]; i--, nd=-nd) todo.push_back({i-1,nd});
    // cout << todo.size() << "개 회전\n";
    for(auto p : todo) turn(dq[p.first], p.second);
  }
  cout << dq[0][0] + 2*dq[1][0] + 4*dq[2][0] + 8*dq[3][0];
}
