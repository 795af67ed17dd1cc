#include <bits/stdc++.h>
using namespace std;
#define fastio ios::sync_with_stdio(0); cin.tie(0)

// 톱니바퀴(2) 지난주 과제 심화
int T, K;
string s[1005];
int bang[1005];

int main(){
    fastio;
    cin >> T;
    for(int i=1;i<=T;i++) cin >> s[i];
    cin >> K;
    for(int q=0;q<K;q++){
        int x, d; cin >> x >> d;
        bang[x] = d;
        for(int i=x;i>1;i--){
            if(s[i][6]==s[i-1][2]) break;
            bang[i-1] = -bang[i];
        }
        for(int i=x;i<4;i++){
            if(s[i][2]==s[i+1][6]) break;
            bang[i+1] = -bang[i];
        }
        for(int i=1;i<=T;i++){
            if(bang[i]==1) rotate(s[i].begin(), s[i].begin()+7, s[i].end());
            else if(bang[i]==-1) rotate(s[i].begin(), s[i].begin()+1, s[i].end());
        }
    }
    int cnt=0;
    for(int i=1;i<=T;i++) if(s[i][0]=='1') cnt++; // S극
    cout << cnt;
}
