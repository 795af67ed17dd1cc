#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=(a);i<(b);i++)
#define X first
#define Y second
using namespace std;

int T, K;
deque<int> dq[1004];

void rot(deque<int> g, int dir){
    if(dir > 0){
        g.push_front(g.back());
        g.pop_back();
    } else {
        g.push_back(g.front());
        g.pop_front();
    }
}

int main(){
    cin >> T;
    FOR(i,1,T+1){
        string s; cin >> s;
        for(char c : s) dq[i].push_back(c - '0');
    }
    cin >> K;
    FOR(q,0,K){
        int a, b; cin >> a >> b;
        vector<pair<int,int>> v; // {번호, 방향}
        v.push_back({a, b});
        for(int i=a-1, d=-b; i>=1; i--, d=-d){
            if(dq[i][2] == dq[i+1][6]) break;
            v.push_back({i, d});
        }
        for(int i=a+1, d=-b; i<=T; i++, d=-d){
            if(dq[i][6] == dq[i-1][2]) break;
            v.push_back({i, d});
        }
        // cout << "size " << v.size() << endl;
        for(auto p : v) rot(dq[p.X], p.Y);
    }
    int ret = 0;
    FOR(i,1,T) ret += dq[i].front();
    cout << ret << '\n';
    return 0;
}
