from collections import deque

t = int(input())
gears = []
for i in range(t):
    gears.append(deque(input()))

visited = [False] * t

def bfs(start, d):
    q = deque([(start, d)])
    visited[start] = True
    order = []
    while q:
        x, d = q.popleft()
        order.append((x, d))
        for dx, me, you in ((-1, 6, 2), (1, 2, 6)):
            nx = x + dx
            if 0 <= nx < 4 and nx < t and not visited[nx]:
                if gears[x][me] != gears[nx][you]:
                    visited[nx] = True
                    q.append((nx, -d))
    return order

for _ in range(int(input())):
    a, b = map(int, input().split())
    for x, d in bfs(a - 1, b):  # 한번에 회전
        gears[x].rotate(d)

print([g[0] for g in gears].count('1'))
