#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=a;i<b;i++)
#define ll long long
using namespace std;

string gear[4], nxt[4];
int dy[4] = {0,0,1,-1};

string moved(string s, int d)
{
    string ss = s + s; // 두개 붙여서 자르기
    return d == 1 ? ss.substr(7, 8) : ss.substr(1, 8);
}

void goLeft(int i, int d)
{
    if(i < 0) return;
    if(gear[i][2] != gear[i+1][6]);
    {
        nxt[i] = moved(gear[i], d);
        goLeft(i-1, -d);
    }
}

void goRight(int i, int d)
{
    if(i > 3) return;
    if(gear[i][6] != gear[i-1][2])
    {
        nxt[i] = moved(gear[i], d);
        goRight(i+1, -d);
    }
}

int main()
{
    ios::sync_with_stdio(0); cin.tie(0);
    FOR(i,0,4) cin >> gear[i];
    int k; cin >> k;
    FOR(t,0,k)
    {
        int n, d; cin >> n >> d; n--;
        FOR(i,0,4) nxt[i] = gear[i];
        nxt[n] = moved(gear[n], d);
        goLeft(n-1, -d);
        goRight(n+1, -d);
        FOR(i,0,4) gear[i] = nxt[i];
        // FOR(i,0,4) cout << gear[i] << '\n';
    }
    int ret = 0;
    FOR(i,0,4) if(gear[i][0] == '1') ret += pow(2, i);
    cout << ret;
}
