#include <bits/stdc++.h>
using namespace std;
// 비트마스킹 연습. 12시 = 7번비트, 3시 = 5번비트, 9시 = 1번비트
int g[4], k, a, b, ret;
string s;
int cw(int x){ return (x >> 1) | ((x & 1) << 7); }
int ccw(int x){ return ((x << 1) | (x >> 8)) & 255; }
bool diff(int l){
    return g[l] >> 5 & 1 != g[l + 1] >> 1 & 1;
}
void go(int here, int d, int prev){
    if(here < 3 && prev != here + 1 && diff(here)) go(here + 1, -d, here);
    if(here > 0 && prev != here - 1 && diff(here - 1)) go(here - 1, -d, here);
    g[here] = d == 1 ? cw(g[here]) : ccw(g[here]);
}
int main(){
    for(int i = 0; i < 4; i++){
        cin >> s; g[i] = stoi(s, 0, 2);
    }
    cin >> k;
    while(k--){
        cin >> a >> b;
        go(a - 1, b, -9);
        // for(int i = 0; i < 4; i++) cout << bitset<8>(g[i]) << "\n";
    }
    for(int i = 0; i < 4; i++) if(g[i] & 128) ret |= 1 << i;
    cout << ret << '\n';
    return 0;
}
