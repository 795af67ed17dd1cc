#include <stdio.h>
#include <iostream>
using namespace std;

int a[5][8];
int K;
int result;

void turn(int n, int d)
{
	int temp;
	if (d == 1) // 시계
	{
		temp = a[n][7];
		for (int i = 0; i < 7; i++)
			a[n][i + 1] = a[n][i];
		a[n][0] = temp;
	}
	else // 반시계
	{
		temp = a[n][0];
		for (int i = 0; i < 7; i++)
			a[n][i] = a[n][i + 1];
		a[n][7] = temp;
	}
}

int main()
{
	//freopen("input.txt", "r", stdin);
	for (int i = 1; i <= 4; i++)
		for (int j = 0; j < 8; j++)
			scanf("%1d", &a[i][j]);
	scanf("%d", &K);

	for (int t = 0; t < K; t++)
	{
		int n, d;
		scanf("%d %d", &n, &d);
		bool x = a[1][2] != a[2][6];
		bool y = a[2][2] != a[3][6];
		bool z = a[3][2] != a[4][6];
		switch (n)
		{
		case 1:
			turn(1, d);
			if (x) turn(2, -d);
			if (x && y) turn(3, d);
			if (x && y && z) turn(4, -d);
			break;
		case 2:
			turn(2, d);
			if (x) turn(1, -d);
			if (y) turn(3, -d);
			if (y && z) turn(4, d);
		case 3:
			turn(3, d);
			if (z) turn(4, -d);
			if (y) turn(2, -d);
			if (y && x) turn(1, d);
			break;
		case 4:
			turn(4, d);
			if (z) turn(3, -d);
			if (z && y) turn(2, d);
			if (z && y && x) turn(1, -d);
			break;
		}
	}
	/*
	if (a[1][0]) result += 1;
	if (a[2][0]) result += 2;
	*/
	for (int i = 1; i <= 4; i++)
	{
		if (a[i][0] == 1)
			result += 2 ^ (i - 1);
	}
	printf("%d\n", result);
	return 0;
}
