import sys
sys.setrecursionlimit(10**6)
from collections import deque

s = [deque(map(int, input())) for _ in range(4)]
score = 0

def left(n, d):
    if n > 3:
        return
    if s[n][2] != s[n+1][6]:
        left(n-1, -d)
        s[n].rotate(d)

def right(n, d):
    if n > 3:
        return
    if s[n][6] != s[n-1][2]:
        right(n+1, -d)
        s[n].rotate(d)

def calc():
    # 1, 2, 4, 8 점
    for i in range(4):
        if s[i][0] == 1:
            score += 1 << i

for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    left(n-1, -d)
    right(n+1, -d)
    s[n].rotate(d)
    # for x in s: print(*x)

calc()
print(score)
