# 톱니바퀴 (2) bfs
from collections import deque

def bfs(s, d):
    q = deque([s])
    turn = {s: d}
    while q:
        x = q.popleft()
        for dx, me, you in ((-1, 6, 2), (1, 2, 6)):
            nx = x + dx
            if 0 <= nx < 4 and nx not in turn:
                if arr[x][me] != arr[nx][you]:
                    turn[nx] = -turn[x]
                    q.append(nx)
    return turn

t = int(input())
arr = [input() for _ in range(t)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    for i, d in bfs(a-1, b).items():
        arr[i] = arr[i][-d:] + arr[i][:-d]

print([w[0] for w in arr].count('0'))
