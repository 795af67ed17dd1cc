#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=a;i<b;i++)
#define fastio ios::sync_with_stdio(0);cin.tie(0)
#define DIST(a,b) a>b?a-b:b-a
#define pb push_back
using namespace std;
typedef long long ll;

string s[4];
int K;

void go(string &t, int d){
    if(d==1) rotate(t.begin(), t.begin()+7, t.end());
    else rotate(t.begin(), t.begin()+1, t.end());
}

int main(){
    fastio;
    FOR(i,0,4) cin>>s[i];
    cin>>K;
    while(K--){
        int n,d;
        cin>>n>>d;
        n--;
        int l=n, r=n;
        while(l>0 && s[l-1][2]!=s[l][6]) l--;
        while(r<3 && s[r][2]!=s[r+1][6]) r++;
        // [l, r] 구간만 회전
        FOR(i,l,r+1){
            int odd = DIST(i,n) % 2;
            if(odd==1) go(s[i],-d);
            else go(s[i],d);
        }
    }
    int ans=0;
    FOR(i,0,4){
        if(s[i][0]=='1') ans|=1<<i;
    }
    cout<<ans<<'\n';
    return 0;
}
