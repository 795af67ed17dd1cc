# 백준 14891 톱니바퀴
# 12시부터 시계방향, N극 0 S극 1
from collections import deque
import sys
input = sys.stdin.readline

topni = []
for _ in range(4):
    topni.append(deque(map(int, input().rstrip())))
k = int(input())
cnt = 0

for _ in range(k):
    num, d = map(int, input().split())
    num -= 1
    todo = [(num, d)]

    # 오른쪽 확인
    nd = d
    for i in range(num+1, 4):
        if topni[i][6] != topni[i-1][2]:
            nd = -nd
            todo.append((i, nd))
        else:
            break
    # 왼쪽 확인
    nd = d
    for i in range(num-1, -1, -1):
        if topni[i][6] != topni[i+1][2]:
            nd = -nd
            todo.append((i, nd))
        else:
            break
    # print(todo)
    for a, b in todo:
        topni[a].rotate(b)

ans = 0
for i in range(4):
    if topni[i][0] == 1:
        ans += 2**i
print(ans)
