#include<iostream>
#include<deque>
#include<vector>

using namespace std;

int answer;

int main(int argc, char** argv)
{
	int test_case;
	int T;
	//freopen("sample_input.txt", "r", stdin);
	cin>>T;
	/*
	   여러 개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
	*/
	for(test_case = 1; test_case <= T; ++test_case)
	{
        answer=0;
        int K; cin>>K;
        vector<deque<int>> mag(5, deque<int>(8));
        for(int i=1;i<=4;i++) for(int j=0;j<8;j++) cin>>mag[i][j];

        for(int t=0;t<K;t++){
            int who,dir;
            cin>>who>>dir;
            vector<pair<int,int>> v;
            v.push_back({who,dir});
            //왼쪽으로
            for(int i=who-1;i>=1;i--){
                if(mag[i][2]==mag[i+1][6]) break;
                dir*=-1;
                v.push_back({i,dir});
            }
            //오른쪽으로
            for(int i=who+1;i<=4;i++){
                if(mag[i][6]==mag[i-1][2]) break;
                dir*=-1;
                v.push_back({i,dir});
            }
            for(auto p:v){
                deque<int>& m=mag[p.first];
                if(p.second==1){ m.push_front(m.back()); m.pop_back(); }
                else{ m.push_back(m.front()); m.pop_front(); }
            }
        }
        for(int i=1;i<=4;i++) answer+=mag[i][0]*(1<<(i-1));
        cout<<"#"<<test_case<<" "<<answer<<endl;
	}
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
