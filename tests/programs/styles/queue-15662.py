import sys
from collections import deque

input = sys.stdin.readline


def turn(s, d):
    if d == 1:
        return s[-1] + s[:-1]
    return s[1:] + s[0]


t = int(input())
wheels = [input().strip() for _ in range(t)]
k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    visited = [False] * t
    q = deque([(n - 1, d)])
    visited[n - 1] = True
    while q:
        cur, way = q.popleft()
        if cur > 0 and not visited[cur - 1] and wheels[cur - 1][2] != wheels[cur][6]:
            visited[cur - 1] = True
            q.append((cur - 1, -way))
        if cur < t - 1 and not visited[cur + 1] and wheels[cur + 1][6] != wheels[cur][2]:
            visited[cur + 1] = True
            q.append((cur + 1, -way))
        wheels[cur] = turn(wheels[cur], way)
cnt = 0
for w in wheels:
    if w[0] == "1":
        cnt += 1
print(cnt)
