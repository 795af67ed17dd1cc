#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<(b);i++)
typedef long long ll;

int t, k, ret;
vector<vector<int>> v;
int dp[1004];

void turn(vector<int> g, int d){
    if(d == 1){
        rotate(g.begin(), g.begin() + 7, g.end());
    }
    else{
        rotate(g.begin(), g.begin() + 1, g.end());
    }
}

// 어디까지 같이 도는지
int findL(int pos){
    for(int i = pos; i >= 2; i--){
        if(v[i][2] == v[i - 1][6]){
            return i;
        }
    }
    return 1;
}

int findR(int pos){
    for(int i = pos; i <= t - 1; i++){
        if(v[i][2] == v[i + 1][6]){
            return i;
        }
    }
    return t;
}

int main(){
    ios_base::sync_with_stdio(false); cin.tie(NULL); cout.tie(NULL);
    cin >> t;
    v.resize(t + 1);
    for(int i = 1; i <= t; i++){
        string s;
        cin >> s;
        for(char c : s) v[i].push_back(c - '0');
    }
    cin >> k;
    FOR(q, 0, k){
        int a, b;
        cin >> a >> b;
        int l = findL(a);
        int r = findR(a);
        //cout << l << " : " << r << "\n";
        int cnt = 0;
        for(int p = a; p >= l; p--){
            turn(v[p], cnt % 2 == 0 ? b : -b);
            cnt++;
        }
        cnt = 1;
        for(int p = a + 1; p <= r; p++){
            turn(v[p], cnt % 2 == 0 ? b : -b);
            cnt++;
        }
    }
    FOR(i, 1, t){
        if(v[i][0] == 1) ret++;
    }
    cout << ret << "\n";
    return 0;
}
