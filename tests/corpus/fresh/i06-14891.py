from collections import deque
# bfs로 풀 수 있을듯?

graph = [deque(map(int, input())) for _ in range(4)]
k = int(input())
order = [list(map(int, input().split())) for _ in range(k)]
dx = [-1, 1]
visited = [False] * 4

def show():
    for g in graph:
        print(*g)
    print('-----')

def bfs(start, d):
    q = deque()
    q.append((start, d))
    visited[start] = True
    while q:
        x, d = q.popleft()
        graph[x].rotate(d)
        for i in range(2):
            nx = x + dx[i]
            if 0 <= nx < 4 and not visited[nx]:
                if i == 0 and graph[nx][2] != graph[x][6]:
                    visited[nx] = True
                    q.append((nx, -d))
                elif i == 1 and graph[nx][6] != graph[x][2]:
                    visited[nx] = True
                    q.append((nx, -d))

for s, d in order:
    bfs(s-1, d)
    show()  # 예제2 확인

answer = graph[0][0] + graph[1][0]*2 + graph[2][0]*4 + graph[3][0]*8
print(answer)
