#include<iostream>
#include<deque>
#include<cmath>
using namespace std;

deque<int> dq[4];
bool chk[4];

void Rot(deque<int> d, int dir){
    if(dir==1){
        d.push_front(d.back());
        d.pop_back();
    }
    else{
        d.push_back(d.front());
        d.pop_front();
    }
}

void solve(int n,int dir){
    chk[n]=true;
    // 양옆 확인
    if(n-1>0 && !chk[n-1] && dq[n-1][2]!=dq[n][6]) solve(n-1,-dir);
    if(n+1<4 && !chk[n+1] && dq[n+1][6]!=dq[n][2]) solve(n+1,-dir);
    Rot(dq[n],dir);
}

int main(){
    for(int i=0;i<4;i++){
        for(int j=0;j<8;j++){
            char c; cin>>c;
            dq[i].push_back(c-'0');
        }
    }
    int k; cin>>k;
    for(int i=0;i<k;i++){
        int n,dir;
        cin>>n>>dir;
        solve(n-1,dir);
        /*
        for(int a=0;a<4;a++){
            for(int b=0;b<8;b++) cout<<dq[a][b];
            cout<<endl;
        }*/
    }
    int sum=0;
    for(int i=0;i<4;i++) if(dq[i][0]) sum+=pow(2,i);
    cout<<sum<<endl;
}
