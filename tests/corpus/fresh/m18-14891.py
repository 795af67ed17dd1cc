"""
2주차 구현 / 톱니바퀴
풀이시간 1시간 20분
bfs처럼 퍼뜨리기
"""
from collections import deque

graph = [deque(map(int, input())) for _ in range(4)]
side = [(1, 2, 6), (-1, 6, 2)]  # (이동, 내 톱니, 상대 톱니)


def bfs(s, d):
    q = deque([s])
    turn = [0, 0, 0, 0]
    turn[s] = d
    while q:
        x = q.popleft()
        for dx, mine, other in side:
            nx = x + dx
            if nx >= 4 or turn[nx] != 0:
                continue
            if graph[x][mine] != graph[nx][other]:
                turn[nx] = -turn[x]
                q.append(nx)
    return turn


k = int(input())
while k:
    k -= 1
    s, d = map(int, input().split())
    for g, t in zip(graph, bfs(s - 1, d)):
        g.rotate(t)

print(sum(2 ** i for i in range(4) if graph[i][0]))
