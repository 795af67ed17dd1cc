#include <bits/stdc++.h>
using namespace std;
#define FAST ios::sync_with_stdio(0); cin.tie(0);
#define rep(i,n) for(int i=0;i<(n);i++)
typedef long long ll;

int t, k, a, b;
ll ret;
string s[1004];

void rot(int pos, int dir){
    if(dir == 1) rotate(s[pos].begin(), s[pos].begin() + 1, s[pos].end());
    else rotate(s[pos].begin(), s[pos].begin() + 7, s[pos].end());
}
// 어디까지 같이 도는지
int findL(int pos){
    while(pos > 1){
        if(s[pos][6] == s[pos - 1][2]) break;
        pos--;
    }
    return pos;
}
int findR(int pos){
    while(pos < t - 1){
        if(s[pos][2] == s[pos + 1][6]) break;
        pos++;
    }
    return pos;
}
int main(){
    FAST
    cin >> t;
    rep(i, t) cin >> s[i];
    cin >> k;
    rep(z, k){
        cin >> a >> b; a--;
        int l = findL(a);
        int r = findR(a);
        //cout << l << " : " << r << "\n";
        for(int p = l; p <= r; p++){
            rot(p, abs(p - a) % 2 == 0 ? b : -b);
        }
    }
    rep(i, t) if(s[i][0] == '1') ret += pow(2, i);
    cout << ret << "\n";
    return 0;
}
