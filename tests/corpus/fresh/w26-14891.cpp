#include <bits/stdc++.h>
using namespace std;

vector<int> w[5];
int r[5];
int k, ret;

void f(int n, int d){
    if(d == 1) rotate(w[n].begin(), w[n].begin() + 7, w[n].end());
    if(d == -1) rotate(w[n].begin(), w[n].begin() + 1, w[n].end());
}

void test(){
    for(int i = 1; i <= 4; i++){
        for(int x : w[i]) cout << x;
        cout << " (" << r[i] << ")\n";
    }
    cout << "\n";
}

int main(){
    for(int i = 1; i <= 4; i++){
        string s; cin >> s;
        for(char c : s) w[i].push_back(c - '0');
    }
    cin >> k;
    for(int t = 0; t < k; t++){
        int n, d;
        cin >> n >> d;
        memset(r, 0, sizeof(r));
        bool x = w[1][2] != w[2][6];
        bool y = w[2][2] != w[3][6];
        bool z = w[3][2] != w[4][6];
        int all = x + y + z;

        switch(n){
        case 1:
            r[1] = d;
            if(x) r[2] = -d;
            if(x && y) r[3] = d;
            if(x && y && z) r[4] = -d;
            break;
        case 2:
            r[2] = d;
            if(x) r[1] = -d;
            if(y) r[3] = -d;
            if(y && z) r[4] = d;
        case 3:
            r[3] = d;
            if(z) r[4] = -d;
            if(y) r[2] = -d;
            if(y && x) r[1] = d;
            break;
        case 4:
            r[4] = d;
            if(z) r[3] = -d;
            if(z && y) r[2] = d;
            if(z && y && x) r[1] = -d;
            break;
        }
        for(int i = 1; i <= 4; i++) f(i, r[i]);
        // test();
    }

    if(w[1][0]) ret += 1;
    else if(w[2][0]) ret += 2;
    else if(w[3][0]) ret += 4;
    else if(w[4][0]) ret += 8;
    cout << ret << "\n";
    return 0;
}
