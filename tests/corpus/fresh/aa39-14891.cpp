#include<iostream>
#include<string>
using namespace std;

string t[4];
string nt[4];

void Rotate(int idx, int dir)
{
	if (dir = 1)
	{
		nt[idx] = t[idx].substr(7, 1) + t[idx].substr(0, 7);
	}
	else
	{
		nt[idx] = t[idx].substr(1, 7) + t[idx].substr(0, 1);
	}
}

int main()
{
	int K;
	int score;
	int num[100], way[100];

	cin >> t[0] >> t[1] >> t[2] >> t[3];
	cin >> K;
	for (int i = 0; i < K; i++)
		cin >> num[i] >> way[i];

	for (int i = 0; i < K; i++)
	{
		for (int j = 0; j < 4; j++) nt[j] = t[j];
		int now = num[i] - 1;
		int dir = way[i];
		Rotate(now, dir);

		//왼쪽으로
		while (now > 0)
		{
			if (t[now][6] != t[now - 1][2])
			{
				now--;
				dir = -dir;
				Rotate(now, dir);
			}
			else break;
		}

		//오른쪽으로
		now = num[i] - 1;
		dir = way[i];
		while (now < 3)
		{
			if (t[now][2] != t[now + 1][6])
			{
				now++;
				dir = -dir;
				Rotate(now, dir);
			}
		}
		for (int j = 0; j < 4; j++) t[j] = nt[j];
	}

	for (int i = 0, p = 1; i < 4; i++, p *= 2)
	{
		if (t[i][0] == '1') score += p;
	}
	cout << score << endl;
	//system("pause");
	return 0;
}
