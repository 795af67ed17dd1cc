#include<iostream>
#include<algorithm>
#include<string>
using namespace std;
string one,two,three,four;
bool c12,c23,c34;
void f(string &s,int d){
    if(d==1){
        for(int i=7;i>0;i--) swap(s[i],s[i-1]);
    }
    else if(d==0){
        reverse(s.begin(),s.end()); //반대로
    }
}
int main(){
    cin>>one>>two>>three>>four;
    int n;
    cout<<"회전 횟수 : ";
    cin>>n;
    if(one[2]!=two[6]) c12=true;
    if(two[2]!=three[6]) c23=true;
    if(three[2]!=four[6]) c34=true;
    for(int i=0;i<n;i++){
        int a,b;
        cin>>a>>b;
        if(a==1){
            f(one,b);
            if(c12){
                f(two,-b);
                if(c23){
                    f(three,b);
                    if(c34) f(four,-b);
                }
            }
        }
        if(a==2){
            f(two,b);
            if(c12) f(one,-b);
            if(c23){
                f(three,-b);
                if(c34) f(four,b);
            }
        }
        /*
        if(a==3){
            f(three,b);
            if(c23){
        */
    }
    int total=0;
    if(one[0]=='1') total+=1;
    if(two[0]=='1') total+=2;
    if(three[0]=='1') total+=4;
    if(four[0]=='1') total+=8;
    cout<<total<<endl;
    //system("pause");
}
