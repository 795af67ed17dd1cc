#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=a;i<b;i++)
#define X first
#define Y second
using namespace std;
typedef long long ll;

int t, k, ret;
string s[1004];

void go(int pos, int d){
    vector<pair<int,int>> v;
    v.push_back({pos, d});
    int cur = d;
    int l = pos, r = pos;
    while(l >= 1 && s[l][6] != s[l-1][2]){
        l--;
        cur = -cur;
        v.push_back({l, cur});
    }
    while(r < t-1 && s[r][2] != s[r+1][6]){
        r++;
        cur = -cur;
        v.push_back({r, cur});
    }
    for(auto p : v){
        // cout << p.X << " : " << p.Y << "\n";
        if(p.Y == -1) rotate(s[p.X].begin(), s[p.X].begin()+1, s[p.X].end());
        else rotate(s[p.X].rbegin(), s[p.X].rbegin()+1, s[p.X].rend());
    }
}

int main(){
    ios_base::sync_with_stdio(0); cin.tie(0);
    cin >> t;
    FOR(i,0,t) cin >> s[i];
    cin >> k;
    FOR(i,0,k){
        int a, b; cin >> a >> b;
        go(a-1, b);
    }
    FOR(i,0,t) if(s[i][0] == '1') ret++;
    cout << ret << "\n";
}
