#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int A[8], B[8], C[8], D[8];
int k;

void turn(int x[], int dir)
{
	int copy[8];
	for (int i = 0; i < 8; i++) copy[i] = x[i];
	if (dir == 1)
	{
		for (int i = 0; i < 8; i++) x[(i + 1) % 8] = copy[i];
	}
	else if (dir == -1)
	{
		for (int i = 0; i < 8; i++) x[i] = copy[(i + 1) % 8];
	}
}

void pr()
{
	for (int i = 0; i < 8; i++) printf("%d", A[i]);
	printf("\n");
	for (int i = 0; i < 8; i++) printf("%d", B[i]);
	printf("\n");
	for (int i = 0; i < 8; i++) printf("%d", C[i]);
	printf("\n");
	for (int i = 0; i < 8; i++) printf("%d", D[i]);
	printf("\n\n");
}

int main()
{
	//freopen("input.txt", "r", stdin);
	for (int i = 0; i < 8; i++) scanf("%1d", &A[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &B[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &C[i]);
	for (int i = 0; i < 8; i++) scanf("%1d", &D[i]);
	scanf("%d", &k);
	int score = 0;

	for (int t = 0; t < k; t++)
	{
		int num, dir;
		scanf("%d %d", &num, &dir);
		int da = 0, db = 0, dc = 0, dd = 0;

		if (num == 1)
		{
			da = dir;
			if (A[2] != B[6])
			{
				db = -dir;
				if (B[2] != C[6])
				{
					dc = dir;
					if (C[2] != D[6]) dd = -dir;
				}
			}
		}
		else if (num == 2)
		{
			db = dir;
			if (A[2] != B[6]) da = -dir;
			if (B[2] != C[6])
			{
				dc = -dir;
				if (C[6] != D[2]) dd = dir;
			}
		}
		else if (num == 3)
		{
			dc = dir;
			if (C[2] != D[6]) dd = -dir;
			if (B[2] != C[6])
			{

			}
		}
		turn(A, da);
		turn(B, db);
		turn(C, dc);
		turn(D, dd);
		pr();
	}

	return 0;
}
