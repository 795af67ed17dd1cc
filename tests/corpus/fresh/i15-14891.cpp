// BOJ 14891 / 시뮬레이션
#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;

char w[4][10];
int k;

void shift(int x, int d){
    char nw[8];
    for(int i=0;i<8;i++) nw[(i+d+8)%8] = w[x][i];
    for(int i=0;i<8;i++) w[x][i] = nw[i];
}

int main(void){
    for(int i=0;i<4;i++) scanf("%s", w[i]);
    scanf("%d", &k);
    for(int t=0;t<k;t++){
        int x, d;
        scanf("%d %d", &x, &d);
        x--;
        vector<int> v(4, 0);
        v[x] = d;
        int l = x, r = x;
        while(r < 3){
            if(w[r][2] == w[r+1][6]) break; // 같은 극
            v[r+1] = -v[r];
            r++;
        }
        while(l > 0){
            if(w[l][6] != w[l-1][2]){ // 다른 극
                v[l-1] = -v[l];
                l--;
            }
            //else v[l-1] = 0;
        }
        for(int i=0;i<4;i++) shift(i, v[i]);
    }
    int ret = 0;
    for(int i=0;i<4;i++) ret += (w[i][0]-'0') << i;
    printf("%d\n", ret);
}
