#include<bits/stdc++.h>
using namespace std;

deque<int> t1,t2,t3,t4;

void in(deque<int> &t){
    for(int i=0;i<8;i++){
        char c; cin >> c;
        t.push_back(c-'0');
    }
}
void ro(deque<int> &t,int w){
    int x;
    if(w==1){ x=t.back(); t.pop_back(); t.push_front(x); }
    else{ x=t.front(); t.pop_front(); t.push_back(x); }
}
int main(){
    in(t1); in(t2); in(t3); in(t4);
    int K; cin >> K;
    for(int i=0;i<K;i++){
        int n,w;
        cin >> n >> w;
        if(n==1){
            if(t1[2]!=t2[6]){
                if(t2[2]!=t3[6]){
                    if(t3[2]!=t4[6]) ro(t4,-w);
                    ro(t3,w);
                }
                ro(t2,-w);
            }
            ro(t1,w);
        }
        else if(n==2){
            if(t1[2]!=t2[6]) ro(t1,-w);
            if(t2[2]!=t3[6]){
                if(t3[2]!=t4[6]) ro(t4,w);
                ro(t3,-w);
            }
            ro(t2,w);
        }
        else if(n==3){

        }
        else{

        }
    }
    cout << t1[0]+t2[0]*2+t3[0]*4+t4[0]*8;
}
