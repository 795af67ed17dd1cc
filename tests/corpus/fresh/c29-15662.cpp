#include <iostream>
#include <cstring>
#define MAX 101
using namespace std;

int T, K;
char arr[MAX][9];
int turn[MAX];

void setTurn(int n, int d)
{
    memset(turn, 0, sizeof(turn));
    turn[n] = d;
    for(int i=n; i>1; i--){
        if(arr[i][6]!=arr[i-1][2]) turn[i-1] = turn[i]*(-1);
        else break;
    }
    for(int i=n+1; i<T; i++){
        if(arr[i][6]!=arr[i-1][2]) turn[i] = turn[i-1]*(-1);
        else break;
    }
}

void doTurn()
{
    for(int i=1; i<=T; i++){
        if(turn[i]=1){ // 시계
            for(int j=7; j>0; j--) swap(arr[i][j], arr[i][j-1]);
        }
        else if(turn[i]==-1){ // 반시계
            // for(int j=0; j<8; j++) arr[i][j] = arr[i][j+1];
        }
    }
}

int main()
{
    cin>>T;
    for(int i=1; i<=T; i++) cin>>arr[i];
    cin>>K;
    while(K--){
        int n, d;
        cin>>n>>d;
        setTurn(n, d);
        doTurn();
        cout<<"확인 "<<n<<" : "<<arr[n]<<endl;
    }
    int S = 0;
    for(int i=1; i<=T; i++) S += arr[i][0]-'0';
    cout<<S;

    return 0;
}
