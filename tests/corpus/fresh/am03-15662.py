import sys
from collections import deque
input = sys.stdin.readline

# 톱니바퀴(2)
T = int(input())
wheel = [deque(input().rstrip()) for _ in range(T)]
K = int(input())

for kk in range(K):
    no, way = map(int, input().split())
    no -= 1
    todo = [[no, way]]   # 돌릴애들 모아놓기

    for j in range(no+1, 4):
        if wheel[j-1][2] == wheel[j][6]:
            break
        way = -way
        todo.append([j, way])

    for j in range(no-1, -1, -1):
        if wheel[j+1][6] == wheel[j][2]:
            break
        way = -way
        todo.append([j, way])

    #print(todo)
    for t in todo:
        wheel[t[0]].rotate(t[1])  # rotate 라는게 있었음..

cnt = 0
for w in wheel:
    if w[0] == '1':
        cnt = cnt + 1
print(cnt)
