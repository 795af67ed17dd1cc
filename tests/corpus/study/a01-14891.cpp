#include <bits/stdc++.h>
using namespace std;

deque<int> dq[5];
int k;

void go(int n, int d){
    if(d == 1){
        dq[n].push_front(dq[n].back());
        dq[n].pop_back();
    }
    else{
        dq[n].push_back(dq[n].front());
        dq[n].pop_front();
    }
}

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    for(int i=1;i<=4;i++){
        string s; cin >> s;
        for(auto c : s) dq[i].push_back(c-'0');
    }
    cin >> k;
    while(k--){
        int a,b; cin >> a >> b;
        int dir[5] = {};
        dir[a] = b;
        // 왼쪽
        for(int i=a-1;i>1;i--){
            if(dq[i][2] == dq[i+1][6]) break;
            dir[i] = -dir[i+1];
        }
        // 오른쪽
        for(int i=a+1;i<=4;i++){
            if(dq[i][6] == dq[i-1][2]) break;
            dir[i] = -dir[i-1];
        }
        for(int i=1;i<=4;i++) if(dir[i]) go(i,dir[i]);
    }
    cout << dq[1][0] + dq[2][0]*2 + dq[3][0]*4 + dq[4][0]*8;
}
