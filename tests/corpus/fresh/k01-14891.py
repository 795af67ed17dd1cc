# 백준 14891 톱니바퀴 (골5)
from collections import deque
import sys
# sys.stdin = open('input.txt')

def dolly(n, d):
    chk[n] = 1
    topni[n].rotate(d)
    # 왼쪽
    if n > 0 and not chk[n-1]:
        if topni[n][6] != topni[n-1][2]:
            dolly(n-1, -d)
    # 오른쪽
    if n < 3 and not chk[n+1]:
        if topni[n][2] != topni[n+1][6]:
            dolly(n+1, -d)


topni = [deque(map(int, input().strip())) for _ in range(4)]
k = int(input())
for _ in range(k):
    a,b = map(int, input().split())
    chk = [0]*4
    dolly(a-1, b)
    # print(topni)

dap = 0
for i in range(4):
    dap += topni[i][0] * 2**i
print(dap)
