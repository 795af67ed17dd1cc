#include <bits/stdc++.h>
#define FAST ios_base::sync_with_stdio(false);cin.tie(NULL);
#define MAX 101
typedef long long ll;
using namespace std;

int t, k, ret;
string s[MAX];

void rot(int pos, int dir){
    if(dir == 1) rotate(s[pos].begin(), s[pos].begin() + 7, s[pos].end());
    else rotate(s[pos].begin(), s[pos].begin() + 1, s[pos].end());
}
// 어디까지 도는지
int findL(int pos){
    for(int i = pos; i >= 1; i--){
        if(s[i][6] == s[i - 1][2]) return i;
    }
    return 0;
}
int findR(int pos){
    for(int i = pos; i <= t - 2; i++){
        if(s[i][2] == s[i + 1][6]) return i;
    }
    return t - 1;
}
int main(){
    FAST
    cin >> t;
    for(int i = 0; i < t; i++) cin >> s[i];
    cin >> k;
    for(int i = 0; i < k; i++){
        int a, b; cin >> a >> b; a--;
        int l = findL(a), r = findR(a);
        // cout << l << " : " << r << '\n';
        for(int p = l; p <= r; p++){
            rot(p, abs(p - a) % 2 ? -b : b);
        }
    }
    for(int i = 0; i < t; i++) if(s[i][0] == '1') ret++;
    cout << ret << '\n';
    return 0;
}
