import sys
from collections import deque
input = sys.stdin.readline

wheels = {}
for i in range(1, 5):
    wheels[i] = deque(input())

def bfs(start, direction):
    q = deque([(start, direction)])
    plan = {start: direction}
    while q:
        now, d = q.popleft()
        if now - 1 in wheels and now - 1 not in plan:
            if wheels[now][6] != wheels[now - 1][2]:
                plan[now - 1] = -d
                q.append((now - 1, -d))
        if now + 1 in wheels and now + 1 not in plan:
            if wheels[now][2] != wheels[now + 1][6]:
                plan[now + 1] = -d
                q.append((now + 1, -d))
    return plan

K = int(input())
for _ in range(K):
    s, d = map(int, input().split())
    for key, val in bfs(s, d).items():
        wheels[key].rotate(val)

answer = 0
for i in range(1, 5):
    if wheels[i][0] == '1':
        answer += 2 ** (i - 1)
print(answer)
