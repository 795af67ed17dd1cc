from collections import deque
import sys
input = sys.stdin.readline

topni = [deque(map(int, input().rstrip())) for _ in range(4)]
K = int(input())

# def dfs(n, d):
#     visited[n] = True
#     if n > 0 and not visited[n-1]:
#         dfs(n-1, -d)

for _ in range(K):
    n, d = map(int, input().split())
    n -= 1
    visited = [False] * 4
    lq = deque()
    rq = deque()
    lq.append((n - 1, -d, topni[n][6]))
    rq.append((n + 1, -d, topni[n][2]))
    topni[n].rotate(d)
    visited[n] = True
    # 오른쪽 bfs
    while rq:
        x, dd, geuk = rq.popleft()
        if x > 3:
            continue
        if topni[x][6] != geuk:
            rq.append((x + 1, -dd, topni[x][2]))
            topni[x].rotate(dd)
            visited[x] = True
    # 왼쪽 bfs
    while lq:
        x, dd, geuk = lq.popleft()
        if x < 0:
            continue
        if topni[x][2] != geuk:
            lq.append((x - 1, -dd, topni[x][2]))
            topni[x].rotate(dd)
            visited[x] = True
    # print(visited)

print(topni[0][0] + topni[1][0] * 2 + topni[2][0] * 4 + topni[3][0] * 8)
