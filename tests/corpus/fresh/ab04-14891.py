from collections import deque
import copy
import sys
input = sys.stdin.readline

wheel = [deque(map(int, input().rstrip())) for _ in range(4)]
K = int(input())
order = [list(map(int, input().split())) for _ in range(K)]
dx = [-1, 1]

# def check(a, b):
#     if wheel[a][2] == wheel[b][6]:
#         return False
#     return True

for num, way in order:
    before = copy.copy(wheel)   # 돌기 전 상태
    visited = [0]*4
    q = deque()
    q.append((num-1, way))
    visited[num-1] = 1
    while q:
        x, w = q.popleft()
        wheel[x].rotate(w)
        for i in range(2):
            nx = x + dx[i]
            if 0 <= nx < 4 and visited[nx] == 0:
                if before[min(x, nx)][2] != before[max(x, nx)][6]:
                    visited[nx] = 1
                    q.append((nx, -w))
    #print(visited)

result = 0
for i in range(4):
    if wheel[i][0] == 1:
        result += (i+1)**2
print(result)
