#include <cstdio>
#include <algorithm>
using namespace std;

char w[4][10];
bool chk[4];

void hoejeon(int x, bool cw){
  if(cw){
    for(int i=7;i>0;i--) swap(w[x][i],w[x][i-1]);
  }
  else{
    for(int i=0;i<7;i++) swap(w[x][i],w[x][i+1]);
  }
}

void go(int x, bool cw){
  chk[x]=true;
  char l=w[x][6], r=w[x][2]; // 미리 저장
  hoejeon(x,cw);
  if(x-1>=0 && !chk[x-1] && w[x-1][2]!=l) go(x-1,!cw);
  if(x+1<4 && !chk[x+1] && w[x+1][6]!=r) go(x+1,!cw);
}

int main(){
  for(int i=0;i<4;i++) scanf("%s",w[i]);
  int k;
  scanf("%d",&k);
  while(k--){
    int x,d;
    scanf("%d %d",&x,&d);
    fill(chk,chk+4,false);
    go(x-1,d);
    //for(int i=0;i<4;i++) puts(w[i]);
  }
  int dap=0;
  for(int i=3;i>=0;i--){
    dap=dap*2+(w[i][0]-'0');
  }
  printf("%d",dap);
}
