#include <bits/stdc++.h>
using namespace std;

deque<int> dq[4];
bool flag[3]; // 사이사이 극이 다른지

void cw(int x){
    dq[x].push_front(dq[x].back());
    dq[x].pop_back();
}
void ccw(int x){
    dq[x].push_back(dq[x].front());
    dq[x].pop_back();
}
void rot(int x, int d){
    if(d==1) cw(x);
    else ccw(x);
}
int main(){
    for(int i=0;i<4;i++){
        string s; cin>>s;
        for(char c:s) dq[i].push_back(c-'0');
    }
    int k; cin>>k;
    while(k--){
        int n,d; cin>>n>>d;
        for(int i=0;i<3;i++){
            if(dq[i][2]!=dq[i+1][6]) flag[i]=true;
        }
        switch(n){
        case 1:
            rot(0,d);
            if(flag[0]) rot(1,-d);
            if(flag[0]&&flag[1]) rot(2,d);
            if(flag[0]&&flag[1]&&flag[2]) rot(3,-d);
            break;
        case 2:
            rot(1,d);
            if(flag[0]) rot(0,-d);
            if(flag[1]) rot(2,-d);
            if(flag[1]&&flag[2]) rot(3,d);
        case 3:
            rot(2,d);
            if(flag[2]) rot(3,-d);
            if(flag[1]) rot(1,-d);
            if(flag[1]&&flag[0]) rot(0,d);
            break;
        case 4:
            rot(3,d);
            if(flag[2]) rot(2,-d);
            if(flag[2]&&flag[1]) rot(1,d);
            if(flag[2]&&flag[1]&&flag[0]) rot(0,-d);
            break;
        }
        //for(int i=0;i<4;i++) cout<<dq[i][0]<<" ";
    }
    cout<<dq[0][0]+dq[1][0]*2+dq[2][0]*4+dq[3][0]*8;
}
