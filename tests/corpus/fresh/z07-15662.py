import sys
input = sys.stdin.readline

def rotate(s, d):
    if d == 1:
        return s[-1] + s[:-1]
    return s[1:] + s[0]

def dfs(x, d):
    visited[x] = True
    if x > 0 and not visited[x-1] and gears[x-1][2] != gears[x][6]:
        dfs(x-1, -d)
    if x < T-1 and not visited[x+1] and gears[x][2] != gears[x+1][6]:
        dfs(x+1, -d)
    gears[x] = rotate(gears[x], d)

T = int(input())
gears = [input().rstrip() for _ in range(T)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    visited = [False] * T
    dfs(a-1, b)

print(sum(g[0] == '1' for g in gears))
