#include <iostream>
#include <vector>
using namespace std;

int main(){
    int t, k, ans=0;
    cin>>t;
    vector<string> v(t+1);
    vector<int> head(t+1,0); //12시 위치
    for(int i=1;i<=t;i++) cin>>v[i];
    cin>>k;
    for(int c=0;c<k;c++){
        int n,d;
        cin>>n>>d;
        int lo=n, hi=n;
        //어디까지 도는지 범위 구하기
        while(lo>1 && v[lo][(head[lo]+6)%8]!=v[lo-1][(head[lo-1]+2)%8]) lo--;
        while(hi<t && v[hi][(head[hi]+2)%8]!=v[hi+1][(head[hi+1]+6)%8]) hi++;
        for(int i=lo;i<=hi;i++){
            int nd;
            if(i%2==n%2) nd=d; //홀짝 같으면 같은방향
            else nd=-d;
            head[i]=(head[i]-nd)%8;
        }
        /*
        for(int i=1;i<=t;i++) cout<<head[i]<<" ";
        cout<<endl;
        */
    }
    for(int i=1;i<t;i++){
        if(v[i][head[i]]=='1'){
            ans++;
        }
    }
    cout<<ans;
    return 0;
}
