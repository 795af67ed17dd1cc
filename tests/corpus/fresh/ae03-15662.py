import sys
from collections import deque
input = sys.stdin.readline

# 톱니바퀴(2) BFS 풀이
T = int(input())
gears = [deque(input()) for _ in range(T)]
K = int(input())
cmds = [tuple(map(int, input().split())) for _ in range(K)]
visited = [False] * T


def bfs(start, d):
    q = deque([(start, d)])
    visited[start] = True
    while q:
        x, d = q.popleft()
        L, R = gears[x][6], gears[x][2]  # 돌리기 전 값
        gears[x].rotate(d)
        if x - 1 >= 0 and not visited[x - 1]:
            if gears[x - 1][2] != L:
                visited[x - 1] = True
                q.append((x - 1, -d))
        if x + 1 < 4 and not visited[x + 1]:
            if gears[x + 1][6] != R:
                visited[x + 1] = True
                q.append((x + 1, -d))


for a, b in cmds:
    bfs(a - 1, b)

cnt = 0
for g in gears:
    # print(*g)
    if g[0] == '1':
        cnt += 1
print(cnt)
