#include <iostream>
#include <string>
using namespace std;

string A, B, C, D;

void go(string &x, int way)
{
	string y = x;
	for (int i = 0; i < 8; i++)
	{
		if (way == 1) y[(i + 1) % 8] = x[i];   //시계
		else y[i] = x[(i + 1) % 8];            //반시계
	}
	x = y;
}

int main()
{
	int k, n, way;
	cin >> A >> B >> C >> D >> k;
	for (int i = 0; i < k; i++)
	{
		cin >> n >> way;
		int ab = 0, bc = 0, cd = 0;   //1이면 극이 다름
		if (A[2] != B[6]) ab = 1;
		if (B[2] != C[6]) bc = 1;
		if (C[2] != D[6]) cd = 1;

		if (n == 1)
		{
			go(A, way);
			if (ab == 1) go(B, -way);
			if (ab == 1 && bc == 1) go(C, way);
			if (ab == 1 && bc == 1 && cd == 1) go(D, -way);
		}
		if (n == 2)
		{
			go(B, way);
			if (ab == 1) go(A, -way);
			if (bc == 1) go(C, -way);
			if (bc == 1 && cd == 1) go(D, way);
		}
		if (n == 3)
		{
			go(C, way);
			if (cd == 1) go(D, -way);
			if (bc == 1) go(B, -way);
			if (bc == 1 && ab == 1) go(A, way);
		}
		if (n == 4)
		{
			go(D, way);
			if (cd == 1) go(C, -way);
			if (cd == 1 && bc == 1) go(B, way);
			if (cd == 1 && ab == 1 && cd == 1) go(A, -way);
		}
	}
	int s = 0;
	if (A[0] == '1') s += 1;
	if (B[0] == '1') s += 2;
	if (C[0] == '1') s += 4;
	if (D[0] == '1') s += 8;
	cout << s;
	//system("pause");
	return 0;
}
