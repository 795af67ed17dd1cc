#include <bits/stdc++.h>
using namespace std;

deque<char> dq[5];
int k;

int main(){
    ios::sync_with_stdio(0);
    cin.tie(0);
    for(int i=1;i<=4;i++){
        string s; cin>>s;
        for(auto c:s) dq[i].push_back(c);
    }
    cin>>k;
    while(k--){
        int a,b;
        cin>>a>>b;
        int d[5]={0,};
        d[a]=b;
        //왼쪽
        int t=b;
        for(int i=a;i>1;i--){
            t=-t;
            if(dq[i][6]!=dq[i-1][2]) d[i-1]=t;
        }
        //오른쪽
        for(int i=a;i<4;i++){
            if(dq[i][2]!=dq[i+1][6]) d[i+1]=-d[i];
        }
        cout<<d[1]<<" "<<d[2]<<" "<<d[3]<<" "<<d[4]<<"\n";
        for(int i=1;i<=4;i++){
            if(d[i]==1){
                dq[i].push_front(dq[i].back());
                dq[i].pop_back();
            }
            else if(d[i]==-1){
                dq[i].push_back(dq[i].front());
                dq[i].pop_front();
            }
        }
    }
    int ans=0;
    for(int i=1;i<=4;i++){
        if(dq[i][0]==1) ans+=(1<<(i-1));
    }
    cout<<ans;
}
