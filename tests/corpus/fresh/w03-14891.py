import sys
from collections import deque
sys.stdin = open('input.txt')

'''
10101111
01111101
11001110
00000010
2
3 -1
1 1
'''

'''
첫번째 시도
def solve(n, d):
    if n == 1:
        if wheel[0][2] != wheel[1][6]:
            wheel[0].rotate(d)
            wheel[1].rotate(-d)
    if n == 2:
        if wheel[1][2] != wheel[2][6]:
'''


def right(n, d):
    if n > 3:
        return
    if wheel[n-1][2] != wheel[n][6]:
        right(n+1, -d)
        wheel[n].rotate(d)
    else:
        return


def left(n, d):
    # 왼쪽도 해야됨
    if n < 0:
        return
    pass


wheel = []
for i in range(4):
    temp = deque()
    s = input()
    for j in s:
        temp.append(int(j))
    wheel.append(temp)

K = int(input())
order = []
for i in range(K):
    order.append(list(map(int, input().split())))

result = 0
visited = [0] * 4
for i in range(K):
    num = order[i][0] - 1
    dr = order[i][1]
    wheel[num].rotate(dr)
    right(num+1, -dr)
    left(num-1, -dr)

    print(i, '번째')
    for w in wheel:
        print(w)
    print('======================')

# 점수계산
