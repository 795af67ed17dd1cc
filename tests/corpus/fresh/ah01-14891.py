# [3주차] 구현 - 톱니바퀴 (골5)
import sys
from collections import deque
input = sys.stdin.readline

topni = [deque(map(int, input().rstrip())) for _ in range(4)]
K = int(input())

for _ in range(K):
    n, d = map(int, input().split())
    n -= 1
    todo = [(n, d)]  # 돌릴 애들 모아놓기

    # 왼쪽
    for i in range(n, 0, -1):
        if topni[i][6] == topni[i-1][2]:
            break
        d = -d
        todo.append((i-1, d))

    # 오른쪽
    for i in range(n, 3):
        if topni[i][2] == topni[i+1][6]:
            break
        d = -d
        todo.append((i+1, d))

    # print(todo)
    for a, b in todo:
        topni[a].rotate(b)

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
