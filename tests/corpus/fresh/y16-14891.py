import sys
from collections import deque
import copy
r = sys.stdin.readline

바퀴 = {}
for i in range(1, 5):
    바퀴[i] = deque(r())

# def check(n, d):
#     if n < 1 or n > 4:
#         return
#     check(n-1, -d)
#     check(n+1, -d)
#     바퀴[n].rotate(d)

횟수 = int(r())
for _ in range(횟수):
    번호, 방향 = map(int, r().split())
    old = 바퀴
    바퀴[번호].rotate(방향)

    p, d = 번호, 방향
    while p > 1 and old[p][6] != old[p-1][2]:
        p -= 1
        d = -d
        바퀴[p].rotate(d)

    p, d = 번호, 방향
    while p < 4 and old[p][2] != old[p+1][6]:
        p += 1
        d = -d
        바퀴[p].rotate(d)
    print(번호, 방향, [바퀴[x][0] for x in 바퀴])

점수 = 0
for i in 바퀴:
    if 바퀴[i][0] == '1':
        점수 += 2 ** (i-1)
print(점수)
