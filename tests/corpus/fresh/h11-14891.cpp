#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define all(v) (v).begin(),(v).end()
#define X first
#define Y second
using namespace std;
typedef long long ll;
typedef pair<int,int> pii;
const int MOD = 1e9+7;
const int dx[] = {1,0,-1,0}, dy[] = {0,1,0,-1};

string w[4];
int vis[4];

void query(int s, int d){
    memset(vis, 0, 4);
    vector<pii> v = {{s,d}};
    vis[s] = 1;
    rep(h,0,(int)v.size()){
        int x = v[h].X, y = v[h].Y;
        if(x>0 && !vis[x-1] && w[x][6]!=w[x-1][2]) vis[x-1]=1, v.push_back({x-1,-y});
        if(x<3 && !vis[x+1] && w[x][2]!=w[x+1][6]) vis[x+1]=1, v.push_back({x+1,-y});
    }
    for(auto &p : v){
        string &t = w[p.X];
        rotate(t.begin(), t.begin()+(p.Y==1?7:1), t.end());
    }
}

void solve(){
    rep(i,0,4) cin >> w[i];
    int q; cin >> q;
    rep(_,0,q){
        int a,b; cin >> a >> b;
        query(a-1,b);
    }
    ll ans = 0;
    rep(i,0,3) ans += (ll)(w[i][0]-'0') << i;
    cout << ans << '\n';
}

int main(){
    fastio;
    int tc = 1;
    //cin >> tc;
    while(tc--) solve();
}
