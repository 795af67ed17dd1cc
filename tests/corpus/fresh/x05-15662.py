'''
백준 15662 톱니바퀴 (2)
1. bfs로 돌아갈 애들 찾기
2. 한번에 돌리기
3. 개수 세기
'''
from collections import deque

dx = [-1, 1]

def bfs(s, d):
    q = deque([(s, d)])
    seen = {s}
    todo = []
    while q:
        x, d = q.popleft()
        todo.append((x, d))
        for i in range(2):
            nx = x + dx[i]
            if 0 <= nx < 4 and nx not in seen:
                lo, hi = min(x, nx), max(x, nx)
                if board[lo][2] != board[hi][6]:
                    seen.add(nx)
                    q.append((nx, d * -1))
    return todo

T = int(input())
board = [deque(map(int, input())) for _ in range(T)]
K = int(input())
for _ in range(K):
    a, b = map(int, input().split())
    lst = bfs(a - 1, b)
    # print(lst)
    for x, d in lst:
        board[x].rotate(d)

cnt = 0
for row in board:
    if not row[0]:
        cnt += 1
print(cnt)
