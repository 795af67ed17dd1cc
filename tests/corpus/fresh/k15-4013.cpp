#include<iostream>
#include<vector>
#include<algorithm>

using namespace std;

int main(int argc, char** argv)
{
	int test_case;
	int T;
	int score = 0;
	//freopen("input.txt", "r", stdin);
	cin>>T;
	/*
	   여러 개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
	*/
	for(test_case = 1; test_case <= T; ++test_case)
	{
        int K; cin>>K;
        vector<vector<int>> v(4, vector<int>(8));
        for(auto &r : v) for(auto &x : r) cin>>x;

        while(K--){
            int n,d; cin>>n>>d; n--;
            bool dif[3];
            for(int i=0;i<3;i++) dif[i] = v[i][2]^v[i+1][6];
            int r[4]={0,};
            r[n]=d;
            for(int i=n;i<3&&dif[i];i++) r[i+1]=-r[i];
            for(int i=n-1;i>=0&&dif[i];i--) r[i]=-r[i+1];
            for(int i=0;i<4;i++){
                if(r[i]==1) rotate(v[i].begin(), v[i].begin()+1, v[i].end());
                if(r[i]==-1) rotate(v[i].begin(), v[i].begin()+7, v[i].end());
            }
        }
        for(int i=0;i<4;i++) score += v[i][0]*(1<<i);
        cout<<"#"<<test_case<<" "<<score<<endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
