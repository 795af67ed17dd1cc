#include <bits/stdc++.h>
using namespace std;
#define BIT(x, i) ((g[x] >> (7 - (i))) & 1)
int g[4];

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    for(int i=0;i<4;i++){
        string s; cin>>s;
        g[i]=stoi(s,nullptr,2);
    }
    int k; cin>>k;
    while(k--){
        int n,d; cin>>n>>d; n--;
        int r[4]={};
        r[n]=d;
        for(int i=n;i<3;i++) if(BIT(i,2)^BIT(i+1,6)) r[i+1]=-r[i];
        for(int i=n;i>0;i--) if(BIT(i,6)^BIT(i-1,2)) r[i-1]=-r[i];
        // 비트마스킹으로 회전
        for(int i=0;i<4;i++){
            if(r[i]>0) g[i]=(g[i]>>1)|((g[i]&1)<<6);
            if(r[i]<0) g[i]=((g[i]<<1)&255)|(g[i]>>7);
        }
    }
    int ans=0;
    for(int i=0;i<4;i++) ans|=BIT(i,0)<<i;
    cout<<ans;
}
