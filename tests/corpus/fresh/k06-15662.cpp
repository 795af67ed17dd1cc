#include <cstdio>
#include <vector>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<=(b);i++)

int T, K;
int w[1002][8];
int head[1002]; // 12시 위치만 기억하면 안돌려도 됨

int L(int x){ return w[x][(head[x]+6)%8]; }
int R(int x){ return w[x][(head[x]+2)%8]; }

int main(){
    scanf("%d",&T);
    FOR(i,1,T) FOR(j,0,7) scanf("%1d",&w[i][j]);
    scanf("%d",&K);
    FOR(q,1,K){
        int x,d;
        scanf("%d %d",&x,&d);
        int s=x,e=x;
        while(s>1 && L(s)!=R(s-1)) s--;
        while(e<T && R(e)!=L(e+1)) e++;
        //printf("s=%d e=%d\n",s,e);
        FOR(i,s,e){
            int nd = (i%2==x%2) ? d : -d;
            head[i]=(head[i]-nd)%8;
        }
    }
    int cnt=0;
    FOR(i,1,T) if(w[i][head[i]]==1) cnt++;
    printf("%d\n",cnt);
}
