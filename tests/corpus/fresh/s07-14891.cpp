#include <bits/stdc++.h>
using namespace std;

deque<int> dq[4];
bool vis[4];

void rot(deque<int> q, int d){
    if(d == 1){
        q.push_front(q.back());
        q.pop_back();
    } else {
        q.push_back(q.front());
        q.pop_front();
    }
}

void go(int x, int d){
    vis[x] = true;
    if(x > 0 && !vis[x-1] && dq[x][6] != dq[x-1][2]) go(x-1, -d);
    if(x < 3 && !vis[x+1] && dq[x][2] != dq[x+1][6]) go(x+1, -d);
    rot(dq[x], d);
}

int main(){
    for(int i=0;i<4;i++){
        string s; cin >> s;
        for(char c : s) dq[i].push_back(c - '0');
    }
    int k; cin >> k;
    for(int i=0;i<k;i++){
        int a, b; cin >> a >> b;
        go(a-1, b);
        // 왜 안됨??
        // for(int j=0;j<8;j++) cout << dq[a-1][j]; cout << endl;
    }
    int ans = 0;
    for(int i=0;i<4;i++){
        if(dq[i][0] == 1) ans += 2^i; // 1 2 4 8
    }
    cout << ans;
}
