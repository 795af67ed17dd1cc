#include <stdio.h>
#include <iostream>
#include <vector>
using namespace std;

// 배열을 진짜 돌리지 말고 12시 위치만 기억하자!!
int arr[6][8];
int head[6];
int K;

int getT(int g, int off)
{
    return arr[g][(head[g] + off) % 8];
}

/*
void rot(int g){
    int t = arr[g][7];
    for(int i=7;i>0;i--) arr[g][i]=arr[g][i-1];
    arr[g][0]=t;
}
*/

int main()
{
    for (int i = 1; i <= 4; i++)
    {
        for (int j = 0; j < 8; j++)
        {
            scanf("%1d", &arr[i][j]);
        }
    }
    scanf("%d", &K);

    for (int z = 0; z < K; z++)
    {
        int g, d;
        scanf("%d %d", &g, &d);
        vector<pair<int, int> > todo;
        todo.push_back(make_pair(g, d));

        int dd = d;
        for (int i = g; i < 4; i++)
        {
            if (getT(i, 2) == getT(i + 1, 6)) break;
            dd *= -1;
            todo.push_back(make_pair(i + 1, dd));
        }
        dd = d;
        for (int i = g; i > 1; i--)
        {
            if (getT(i, 6) == getT(i - 1, 2)) break;
            dd *= -1;
            todo.push_back(make_pair(i - 1, dd));
        }

        for (int i = 0; i < (int)todo.size(); i++)
        {
            int who = todo[i].first;
            if (todo[i].second == 1) // 시계면 한칸 앞에꺼가 12시로 옴
                head[who] = (head[who] - 1) % 8;
            else
                head[who] = (head[who] + 1) % 8;
        }
        //printf("%d %d %d %d\n", head[1], head[2], head[3], head[4]);
    }

    int sum = 0;
    for (int i = 1; i <= 4; i++)
    {
        if (getT(i, 0) == 1) sum += (1 << (i - 1));
    }
    printf("%d\n", sum);
    return 0;
}
