// 삼성 기출 - 톱니바퀴
// 작성일 : 03.09
#include<iostream>
#include<list>
#include<iterator>
#define endl "\n"
#define rep(i,a,b) for(int i=a;i<b;i++)
using namespace std;

list<char> LL[4];
int D[4];

char at(int n,int k){ return *next(LL[n].begin(),k); }

void goRight(int n){
    if(n==3) return;
    if(at(n,2)!=at(n+1,6));
    {
        D[n+1]=-D[n];
        goRight(n+1);
    }
}
void goLeft(int n){
    if(n==0) return;
    if(at(n,6)!=at(n-1,2))
    {
        D[n-1]=-D[n];
        goLeft(n-1);
    }
}

int main(){
    rep(i,0,4) rep(j,0,8){ char c; cin>>c; LL[i].push_back(c); }
    int k; cin>>k;
    rep(_,0,k){
        int n,d; cin>>n>>d;
        fill(D,D+4,0);
        D[--n]=d;
        goLeft(n); goRight(n);
        rep(i,0,4){
            if(D[i]==1){ //시계 : 뒤에꺼 앞으로
                LL[i].push_front(LL[i].back()); LL[i].pop_back();
            }
            else{ //반시계 : 앞에꺼 뒤로
                LL[i].push_back(LL[i].front()); LL[i].pop_front();
            }
        }
    }
    int dap=0;
    rep(i,0,4) if(LL[i].front()=='1') dap|=1<<i;
    cout<<dap<<endl;
}
