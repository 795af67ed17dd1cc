//15662 톱니바퀴2
#include <iostream>
#include <deque>
#include <string>
#define MAX 101
#define endl '\n'
using namespace std;

int T, K;
deque<int> Tob[MAX];

void Input()
{
	cin >> T;
	for (int i = 1; i <= T; i++)
	{
		string S; cin >> S;
		for (char c : S) Tob[i].push_back(c - '0');
	}
	cin >> K;
}

void Move(int Idx, int Dir)
{
	if (Dir == 1) { int x = Tob[Idx][7]; Tob[Idx].pop_back(); Tob[Idx].push_front(x); }
	if (Dir == -1) { int x = Tob[Idx][0]; Tob[Idx].pop_front(); Tob[Idx].push_back(x); }
}

void Solution()
{
	while (K--)
	{
		int N, D; cin >> N >> D;
		int State[MAX] = { 0, };
		State[N] = D;
		// 극이 같으면 0이 곱해져서 멈춤
		for (int i = N + 1; i <= T; i++) State[i] = -State[i - 1] * (Tob[i - 1][2] ^ Tob[i][6]);
		for (int i = N - 1; i >= 1; i--) State[i] = -State[i + 1] * (Tob[i + 1][6] ^ Tob[i][2]);
		for (int i = 1; i <= T; i++) Move(i, State[i]);
	}
	int Cnt = 0;
	for (int i = 1; i <= T; i++) Cnt += Tob[i][0];
	cout << Cnt << endl;
}

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	//freopen("Input.txt", "r", stdin);
	Input();
	Solution();
	return 0;
}
