# 코테 스터디 4주차 - 구현
# 삼성 기출 톱니바퀴 (골5) / 소요시간 1시간 10분
import sys
from collections import deque
input = sys.stdin.readline
# sys.stdin = open("input.txt")

topni = [deque(map(int, input().rstrip())) for _ in range(4)]
k = int(input())

while k:
    k -= 1
    n, d = map(int, input().split())
    n -= 1
    todo = [(n, d)]  # 돌릴 애들 모아두기

    # 왼쪽
    nd = d
    for i in range(n - 1, -1, -1):
        if topni[i][2] == topni[n][6]:
            break
        nd = -nd
        todo.append((i, nd))

    # 오른쪽
    nd = d
    for i in range(n + 1, 4):
        if topni[i - 1][2] == topni[i][6]:
            break
        nd = -nd
        todo.append((i, nd))

    # print(todo)
    for a, b in todo:
        topni[a].rotate(b)

print(topni[0][0] + topni[1][0] * 2 + topni[2][0] * 4 + topni[3][0] * 8)
