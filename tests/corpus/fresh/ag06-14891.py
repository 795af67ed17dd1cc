from collections import deque
import sys
input = sys.stdin.readline

arr = [deque(input().rstrip()) for _ in range(4)]
k = int(input())
cmd = dict(map(int, input().split()) for _ in range(k))
# print(cmd)

def bfs(start, d):
    q = deque([(start, d)])
    v = [0] * 4
    v[start] = d
    while q:
        x, d = q.popleft()
        for dx in (-1, 1):
            nx = x + dx
            if 0 <= nx < 4 and not v[nx]:
                # 2번이랑 -2번 비교
                if arr[x][2*dx] != arr[nx][-2*dx]:
                    d *= -1
                    v[nx] = d
                    q.append((nx, d))
    return v

for a, b in cmd.items():
    result = bfs(a-1, b)
    for i in range(4):
        arr[i].rotate(result[i])

score = 0
for i, s in enumerate([1, 2, 4, 8]):
    if arr[i][0] == '1':
        score += s
print(score)
