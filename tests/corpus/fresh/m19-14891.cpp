#include <iostream>
#include <string>
#include <vector>

using namespace std;

void rotate(string gear, int dir){
    if(dir == 1){
        gear = gear.back() + gear.substr(0, 7);
    }
    else if(dir == -1){
        gear = gear.substr(1) + gear.front();
    }
}

int main(){
    vector<string> v(4);
    for(auto &s : v) cin >> s;
    int n; cin >> n;

    for(int i = 0; i < n; i++){
        int idx, dir;
        cin >> idx >> dir;
        idx -= 1;

        int rotate[4] = {0}; // 각 톱니 회전방향
        rotate[idx] = dir;

        // 같은 극끼리는 밀어내니까 회전
        for(int j = idx; j < 3; j++){
            if(v[j][2] == v[j+1][6]) rotate[j+1] = -rotate[j];
        }
        for(int j = idx; j > 0; j--){
            if(v[j][6] == v[j-1][2]) rotate[j-1] = -rotate[j];
        }
        for(int j = 0; j < 4; j++) rotate(v[j], rotate[j]);
    }

    int score = 0, p = 1;
    for(auto s : v){
        if(s[0] == '1') score += p;
        p *= 2;
    }
    cout << score << "\n";
}
