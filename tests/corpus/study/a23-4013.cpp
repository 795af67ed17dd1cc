#include<bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=a;i<b;i++)

int mg[4][8];
int arrow[4]; //빨간 화살표

int get(int n,int k){ return mg[n][(arrow[n]+k)%8]; }
void mv(int n,int d){
    arrow[n]-=d;
    if(arrow[n]<0) arrow[n]=7;
    if(arrow[n]>7) arrow[n]=0;
}

int main(){
    int T; scanf("%d",&T);
    FOR(tc,1,T+1){
        int K; scanf("%d",&K);
        FOR(i,0,4) FOR(j,0,8) scanf("%d",&mg[i][j]);
        FOR(q,0,K){
            int n,d; scanf("%d%d",&n,&d); n--;
            //같이 도는 범위 lo~hi
            int lo=n,hi=n;
            while(lo>0 && get(lo,6)!=get(lo-1,2)) lo--;
            while(hi<3 && get(hi,2)!=get(hi+1,6)) hi++;
            FOR(i,lo,hi+1){
                if(i==n) mv(i,d);
                else mv(i,-d);
            }
            //printf("%d %d\n",lo,hi);
        }
        int ans=0;
        FOR(i,0,4) if(mg[i][0]) ans+=pow(2,i);
        printf("#%d %d\n",tc,ans);
    }
}
