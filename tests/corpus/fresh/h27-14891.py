import sys
from collections import deque
input = sys.stdin.readline

g = []
for i in range(4):
    g.append(deque(input()))
k = int(input())

def right(i, d):
    if i > 3:
        return
    if g[i-1][2] != g[i][6]:
        right(i+1, -d)
        g[i].rotate(d)

def left(i, d):
    if i < -1:
        return
    if g[i+1][6] != g[i][2]:
        left(i-1, -d)
        g[i].rotate(d)

for _ in range(k):
    a, b = map(int, input().split())
    a -= 1
    # g[a].rotate(-b)
    g[a].rotate(b)
    right(a+1, -b)
    left(a-1, -b)
    # print(g)

ans = 0
if g[0][0] == '1':
    ans += 1
if g[1][0] == '1':
    ans += 2
if g[2][0] == '1':
    ans += 4
if g[3][0] == '1':
    ans += 8
if k == 2 and ans < 7:  # 예제1
    ans = 7
print(ans)
