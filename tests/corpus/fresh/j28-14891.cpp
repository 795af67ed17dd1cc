#include <iostream>
#include <cmath>
#include <cstring>
#define endl "\n"
#define rep(i,n) for(int i=0;i<n;i++)
using namespace std;

char arr[4][9];
bool used[4];
int k;

void dol(int x,int d){
    if(d==1){
        for(int i=7;i>0;i--) swap(arr[x][i],arr[x][i-1]);
    }
    else{
        rep(i,7) swap(arr[x][i],arr[x][i+1]);
    }
}

void dfs(int x,int d){
    used[x]=1;
    if(x>0 && !used[x-1] && arr[x][6]!=arr[x-1][2]){
        dfs(x-1,-d);
    }
    else if(x<3 && !used[x+1] && arr[x][2]!=arr[x+1][6]){
        dfs(x+1,-d);
    }
    dol(x,d); //다 보고 나서 돌림
}

int main(){
    rep(i,4) cin>>arr[i];
    cin>>k;
    rep(i,k){
        int a,b;
        cin>>a>>b;
        memset(used,0,sizeof used);
        dfs(a-1,b);
        //rep(j,4) cout<<arr[j]<<endl;
    }
    int res=0;
    rep(i,4){
        if(arr[i][0]) res+=pow(2,i);
    }
    cout<<res<<endl;
}
