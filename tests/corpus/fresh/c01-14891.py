# 백준 14891 톱니바퀴 (골드5)
# N극 0, S극 1
from collections import deque
import sys
input = sys.stdin.readline

topni = [deque(map(int, input().rstrip())) for _ in range(4)]
k = int(input())

for _ in range(k):
    num, bang = map(int, input().split())
    num -= 1
    # 돌리기 전에 맞닿은 극 저장
    geuk = []
    for t in topni:
        geuk.append((t[6], t[2]))
    # print(geuk)

    d = bang
    for i in range(num-1, 0, -1):  # 왼쪽
        if geuk[i][1] == geuk[i+1][0]:
            break
        d *= -1
        topni[i].rotate(d)

    d = bang
    for i in range(num+1, 4):  # 오른쪽
        if geuk[i][0] == geuk[i-1][1]:
            break
        d *= -1
        topni[i].rotate(d)

    topni[num].rotate(bang)

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
