#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int n, k, a, b;
string s[1004];

void rot(int here, int dir){
	if(dir == -1) rotate(s[here].begin(), s[here].begin() + 1, s[here].end());
	else rotate(s[here].rbegin(), s[here].rbegin() + 1, s[here].rend());
}
int eodiL(int p){
	while(p && s[p][6] != s[p - 1][2]) p--;
	return p;
}
int eodiR(int p){
	while(p + 1 < n && s[p][2] != s[p + 1][6]) p++;
	return p;
}
void prt(){
	for(int i = 0; i < n; i++) cout << s[i] << "\n";
	cout << "--------\n";
}
int main(){
	ios_base::sync_with_stdio(false);
	cin.tie(NULL); cout.tie(NULL);
	cin >> n;
	for(int i = 0; i < n; i++) cin >> s[i];
	cin >> k;
	for(int i = 0; i < k; i++){
		cin >> a >> b; a--;
		int l = eodiL(a), r = eodiR(a);
		// 짝수칸 떨어지면 같은 방향
		for(int j = l; j <= r; j++) rot(j, abs(j - a) & 1 ? -b : b);
	}
	prt();
	return 0;
}
