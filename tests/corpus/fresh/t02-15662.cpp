#include <iostream>
#include <string>
using namespace std;

string s[1005];
int dol[1005]; // 도는 방향 저장
int T,K;

void sigye(int x){
    char t = s[x][7];
    for(int i=1;i<8;i++){
        s[x][i]=s[x][i-1];
    }
    s[x][0]=t;
}
void bansigye(int x){
    char t = s[x][0];
    for(int i=0;i<7;i++){
        s[x][i]=s[x][i+1];
    }
    s[x][7]=t;
}
int main()
{
    cin>>T;
    for(int i=1;i<=T;i++) cin>>s[i];
    cin>>K;
    while(K--){
        int a,b;
        cin>>a>>b;
        dol[a]=b;
        //오른쪽으로
        for(int i=a;i<T;i++){
            if(s[i][2]!=s[i+1][6]) dol[i+1]=-dol[i];
            else break;
        }
        //왼쪽으로
        for(int i=a;i>1;i--){
            if(s[i][6]!=s[i-1][2]) dol[i-1]=-dol[i];
            else break;
        }
        for(int i=1;i<=T;i++){
            //cout<<dol[i]<<" ";
            if(dol[i]==1) sigye(i);
            if(dol[i]==-1) bansigye(i);
        }
    }
    int cnt=0;
    for(int i=1;i<=T;i++)
        if(s[i][0]=='1') cnt++;
    cout<<cnt;
}
