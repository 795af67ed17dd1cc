# 백준 14891 톱니바퀴 (골5)
import sys
from collections import deque
input = sys.stdin.readline

topni = [deque(map(int, input())) for _ in range(4)]
k = int(input())

def dolrigi(n, d, come):
    # come : 어디서 왔는지
    if n > 0 and come != n-1:
        if topni[n-1][2] != topni[n][6]:
            dolrigi(n-1, -d, n)
    if n < 3 and come != n+1:
        if topni[n][2] != topni[n+1][6]:
            dolrigi(n+1, -d, n)
    topni[n].rotate(d)

for _ in range(k):
    a, b = map(int, input().split())
    dolrigi(a-1, b, -5)
    # print(topni)

dap = 0
for i in range(4):
    dap += topni[i][0] * 2^i
print(dap)
