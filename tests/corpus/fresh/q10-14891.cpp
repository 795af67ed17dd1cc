#include <bits/stdc++.h>
using namespace std;
#define FOR(i,n) for(int i=0;i<(n);i++)

vector<deque<int>> v(4);

// 덱 회전
void Turn(deque<int> dq, int dir){
    if(dir==1){
        dq.push_front(dq.back());
        dq.pop_back();
    }else{
        dq.push_back(dq.front());
        dq.pop_front();
    }
}

void solve(int idx,int dir){
    vector<pair<int,int>> lst;
    lst.push_back({idx,dir});
    int d=dir;
    for(int i=idx;i<3;i++){
        d=-d;
        if(v[i][2]!=v[i+1][6]) lst.push_back({i+1,d});
    }
    d=dir;
    for(int i=idx;i>0;i--){
        d=-d;
        if(v[i][6]!=v[i-1][2]) lst.push_back({i-1,d});
        else break;
    }
    for(auto p:lst){
        // cout<<p.first<<"번 "<<p.second<<endl;
        Turn(v[p.first],p.second);
    }
}

int main(){
    FOR(i,4){
        string s; cin>>s;
        FOR(j,8) v[i].push_back(s[j]-'0');
    }
    int k; cin>>k;
    FOR(q,k){
        int a,b; cin>>a>>b;
        solve(a-1,b);
    }
    int ret=0;
    FOR(i,4){
        cout<<"top : "<<v[i][0]<<endl;
        if(v[i][0]) ret+=1<<i; // 비트로 점수
    }
    cout<<ret<<'\n';
}
