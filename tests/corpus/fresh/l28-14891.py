import sys
from collections import deque

def solution():
    q = [deque(sys.stdin.readline().strip()) for _ in range(4)]
    k = int(sys.stdin.readline())
    for _ in range(k):
        x, d = map(int, sys.stdin.readline().split())
        x -= 1
        lt, rt = q[x][6], q[x][2]   # 돌기 전 값 기억
        q[x].rotate(d)

        tmp = d
        for i in range(x+1, 4):
            if q[i][6] == rt:
                break
            rt = q[i][2]
            tmp = -tmp
            q[i].rotate(tmp)

        tmp = d
        for i in range(x-1, -1, -1):
            if q[i][2] == lt:
                break
            tmp = -tmp
            q[i].rotate(tmp)
            lt = q[i][6]

    # N극이면 0점
    return sum([2**i for i in range(4) if q[i][0] == '1'])

print(solution())
