# 백준 14891 톱니바퀴 (골5)
from collections import deque

wheel = [deque(map(int, input().strip())) for _ in range(4)]
k = int(input())

for _ in range(k):
    num, d = map(int, input().split())
    num -= 1
    # 맞닿은 극 미리 저장
    pole = [(w[6], w[2]) for w in wheel]
    wheel[num].rotate(d)

    # 왼쪽
    for i in range(num - 1, -1, -1):
        if pole[i][1] == pole[i + 1][0]:
            break
        d = -d
        wheel[i].rotate(d)

    # 오른쪽
    for i in range(num + 1, 4):
        if pole[i][0] == pole[i - 1][1]:
            break
        d = -d
        wheel[i].rotate(d)

print(sum(wheel[i][0] * 2 ** i for i in range(4)))
