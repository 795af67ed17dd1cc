import sys
from collections import deque
input = sys.stdin.readline

t = int(input())
topni = [deque(input()) for _ in range(t)]
k = int(input())

def left(n, d):
    if n < 0:
        return
    if topni[n][2] != topni[n+1][6]:
        left(n-1, -d)
        dol(n, d)

def right(n, d):
    if n > 3:
        return
    if topni[n][6] != topni[n-1][2]:
        right(n+1, -d)
        dol(n, d)

def dol(n, d):
    # 1 시계 -1 반시계
    topni[n].rotate(-d)

for _ in range(k):
    a, b = map(int, input().split())
    a -= 1
    left(a-1, -b)
    right(a+1, -b)
    dol(a, b)

cnt = 0
for i in topni:
    if i[0] == '1':
        cnt += 1
print(cnt)
