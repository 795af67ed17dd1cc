import sys
from collections import deque
input = sys.stdin.readline

topni = [0] + [deque(map(int, input().strip())) for _ in range(4)]
k = int(input())

def bfs(start, d):
    q = deque([(start, d)])
    visited = [False] * 5
    visited[start] = True
    todo = []   # 돌릴 애들 모아두기
    while q:
        x, d = q.popleft()
        todo.append((x, d))
        for nx in (x - 1, x + 1):
            if 1 <= nx <= 4 and not visited[nx]:
                if nx < x and topni[nx][2] != topni[x][6]:
                    visited[nx] = True
                    q.append((nx, -d))
                elif topni[x][2] != topni[nx][6]:
                    visited[nx] = True
                    q.append((nx, -d))
    return todo

for _ in range(k):
    a, b = map(int, input().split())
    for x, d in bfs(a, b):
        topni[x].rotate(d)
    # print(topni)

# 점수 계산
print(topni[1][0] + topni[2][0]*2 + topni[3][0]*4 + topni[4][0]*8)
