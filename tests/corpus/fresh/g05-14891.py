import sys
from collections import deque
# sys.stdin = open("input.txt")

wheel = []
for _ in range(4):
    num = int(sys.stdin.readline())
    wheel.append(deque(map(int, str(num))))

dx = [-1, 1]


def bfs(start, d):
    visited = [0] * 4
    visited[start] = d
    q = deque([start])
    while q:
        x = q.popleft()
        for i in range(2):
            nx = x + dx[i]
            if nx < 0 or nx >= 4 or visited[nx]:
                continue
            lo, hi = min(x, nx), max(x, nx)
            if wheel[lo][2] != wheel[hi][6]:
                visited[nx] = -d
                q.append(nx)
    return visited


k = int(sys.stdin.readline())
for _ in range(k):
    a, b = map(int, sys.stdin.readline().split())
    res = bfs(a - 1, b)
    for i in range(4):
        wheel[i].rotate(res[i])

score = [1, 2, 4, 8]
answer = 0
for i in range(4):
    answer += score[i] * wheel[i][0]
print(answer)
