from collections import deque

g = {}
for i in range(1, 5):
    g[i] = deque(int(c) for c in input().strip())

def bfs(s, d):
    before = g.copy()  # 돌기 전 상태
    q = deque()
    q.append((s, d))
    bangmun = [s]
    while len(q) != 0:
        now, dd = q.popleft()
        g[now].rotate(dd)
        for nx in [now - 1, now + 1]:
            if nx < 1 or nx > 4:
                continue
            if nx in bangmun:
                continue
            L = min(now, nx)
            R = max(now, nx)
            if before[L][2] != before[R][6]:
                q.append((nx, dd * (-1)))
                bangmun.append(nx)

K = int(input())
order = [list(map(int, input().split())) for i in range(K)]
for o in order:
    bfs(o[0], o[1])
    # print(g)
    # print('---------')

dap = 0
for i in g:
    dap += g[i][0] * 2**(i-1)
print(dap)
