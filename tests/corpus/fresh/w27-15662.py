from collections import deque

'''
T개 톱니바퀴
12시방향이 S극인 톱니바퀴 개수

4
10101111
01111101
11001110
00000010
2
3 -1
1 1
=> 3
'''

T = int(input())
data = [deque(input()) for _ in range(T)]
K = int(input())
cmds = deque()
for _ in range(K):
    a, b = map(int, input().split())
    cmds.append([a-1, b])


def find_right(a, b):
    li = []
    for i in range(a+1, T):
        if data[i-1][2] != data[i][6]:
            b = -b
            li.append([i, b])
        return li
    return li


def find_left(a, b):
    li = []
    for i in range(a-1, -1, -1):
        if data[i+1][6] != data[i][2]:
            b = -b
            li.append([i, b])
        else:
            break
    return li


for _ in range(T):
    if len(cmds) == 0:
        break
    a, b = cmds.popleft()
    rr = find_right(a, b)
    ll = find_left(a, b)
    # print(rr, ll)

    data[a].rotate(b)
    for i, d in rr:
        data[i].rotate(d)

cnt = 0
for i in range(T):
    if data[i][0] == '1':
        cnt += 1
    print(cnt)
