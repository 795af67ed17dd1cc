# 백준 14891 톱니바퀴 (틀렸습니다)
from collections import deque

topni = [deque(input().strip()) for _ in range(4)]

# dareum[i] : i번이랑 i+1번 맞닿은 극이 다른지
dareum = []
for i in range(3):
    dareum.append(topni[i][2] != topni[i + 1][6])

k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    n -= 1

    # 같이 돌아가는 구간 찾기
    lo = n
    hi = n
    while lo > 0 and dareum[lo - 1]:
        lo -= 1
    while hi < 3 and dareum[hi]:
        hi += 1

    for i in range(lo, hi + 1):
        if (i - n) % 2 == 0:
            topni[i].rotate(d)
        else:
            topni[i].rotate(-d)

    for i in range(lo, hi):
        dareum[i] = topni[i][2] != topni[i + 1][6]
    # print(lo, hi, dareum)

jumsu = 0
for i in range(4):
    if topni[i][0] == '1':
        jumsu += 2 ** i
print(jumsu)
