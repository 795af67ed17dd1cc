#include <bits/stdc++.h>
using namespace std;

int arr[4][8];
int chk[4];

void dfs(int x, int d){
	chk[x] = d;
	if(x-1 >= 0 && !chk[x-1] && arr[x-1][2] != arr[x][6]) dfs(x-1, d*-1);
	if(x+1 <= 3 && !chk[x+1] && arr[x+1][6] != arr[x][2]) dfs(x+1, d*-1);
}

int main(){
	for(int i=0; i<4; i++){
		for(int j=0; j<8; j++){
			//cin >> arr[i][j];
			scanf("%1d", &arr[i][j]);
		}
	}
	int n;
	scanf("%d", &n);
	while(n--){
		int p, q;
		scanf("%d %d", &p, &q);
		memset(chk, 0, 4);
		dfs(p-1, q);
		for(int i=0; i<4; i++){
			if(chk[i] == 0) continue;
			int cp[8];
			memcpy(cp, arr[i], sizeof(cp));
			for(int j=0; j<8; j++){
				if(chk[i] == 1) arr[i][(j+1)%8] = cp[j];
				else arr[i][j] = cp[(j+1)%8];
			}
		}
	}
	int tot = 0;
	for(int i=0; i<4; i++) if(arr[i][0]) tot += pow(2, i);
	printf("%d\n", tot);
}
