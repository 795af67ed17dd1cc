# 톱니바퀴 (2)
import sys
from collections import deque
input = sys.stdin.readline

t = int(input())
topni = [deque(input()) for _ in range(t)]
k = int(input())

for _ in range(k):
    n, d = map(int, input().split())
    n -= 1
    todo = [(n, d)]

    nd = d
    for i in range(n, t-1):   # 오른쪽 확인
        if topni[i][2] != topni[i+1][6]:
            nd = -nd
            todo.append((i+1, nd))
        else:
            break
    nd = d
    for i in range(n, 0, -1):   # 왼쪽 확인
        if topni[i][6] != topni[i-1][2]:
            nd = -nd
            todo.append((i-1, nd))
        else:
            break
    # print(todo)
    for a, b in todo:
        topni[a].rotate(b)

cnt = 0
for x in topni:
    if x[0] == '1':
        cnt += 1
print(cnt)
