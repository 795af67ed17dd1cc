# 부트캠프 5주차 코테 스터디 - 톱니바퀴 (골5)
import sys
from collections import deque
# sys.stdin = open('input.txt')

topni = []
for _ in range(4):
    topni.append(deque(map(int, input())))

K = int(input())
for tc in range(K):
    n, d = map(int, input().split())
    n -= 1
    todo = [(n, d)]  # 돌릴 애들 모아두기

    # 오른쪽
    nd = d
    for r in range(n + 1, 4):
        if topni[r - 1][2] == topni[r][6]:
            break
        nd *= -1
        todo.append((r, nd))
    # 왼쪽
    nd = d
    for l in range(n - 1, 0, -1):
        if topni[l + 1][6] == topni[l][2]:
            break
        nd *= -1
        todo.append((l, nd))
    # print(todo)
    for a, b in todo:
        topni[a].rotate(b)

print(topni[0][0] + topni[1][0] * 2 + topni[2][0] * 4 + topni[3][0] * 8)
