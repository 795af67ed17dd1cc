import sys
from collections import deque
input = sys.stdin.readline

# 14891
# 구현, 시뮬레이션

gears = []
for _ in range(4):
    row = deque()
    for ch in input():
        row.append(int(ch))
    gears.append(row)

k = int(input())

"""
def dfs(x, d):
    visited[x] = True
    gears[x].rotate(d)
    for nx in (x-1, x+1):
        if 0 <= nx < 4 and not visited[nx]:
            dfs(nx, -d)
"""


def can_go(x, nx):
    if nx < 0 or nx > 3:
        return False
    if nx > x:
        return gears[x][2] != gears[nx][6]
    else:
        return gears[x][6] != gears[nx][2]


def solution(x, d):
    visited = [False] * 4
    stack = [(x, d)]
    path = []
    while stack:
        x, d = stack.pop()
        visited[x] = True
        path.append((x, d))
        if can_go(x, x+1) and not visited[x+1]:
            stack.append((x+1, -d))
        if can_go(x, x-1) and not visited[x-1]:
            stack.append((x-1, d))
    # print('path =', path)
    for x, d in path:
        gears[x].rotate(d)
    return len(path)


for _ in range(k):
    x, d = map(int, input().split())
    length = solution(x, d)

ans = 0
for i in range(4):
    if gears[i][0] == 1:
        ans = 2 ** i
print(ans)
