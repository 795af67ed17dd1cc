#include <bits/stdc++.h>
using namespace std;
deque<char> dq[5];
int main(){
  ios::sync_with_stdio(0); cin.tie(0);
  for(int i=1;i<=4;i++){
    for(int j=0;j<8;j++){ char c; cin>>c; dq[i].push_back(c); }
  }
  int k; cin>>k;
  while(k--){
    int x,y; cin>>x>>y;
    int v[5]={0,};
    v[x]=y;
    int p=x;
    while(p<4){ // 오른쪽 전파
      if(dq[p][2]!=dq[p+1][6]){
        v[p+1]=-v[p];
        p++;
      }
    }
    p=x;
    while(p>1){ // 왼쪽 전파
      if(dq[p][6]!=dq[p-1][2]){
        v[p-1]=-v[p];
        p--;
      }
      else break;
    }
    for(int i=1;i<=4;i++){
      if(v[i]==1){ dq[i].push_front(dq[i].back()); dq[i].pop_back(); }
      else if(v[i]==-1){ dq[i].push_back(dq[i].front()); dq[i].pop_front(); }
    }
    // cout<<"ok\n";
  }
  int ret=0;
  for(int i=1;i<=4;i++) if(dq[i].front()=='1') ret+=(1<<(i-1));
  cout<<ret<<'\n';
}
