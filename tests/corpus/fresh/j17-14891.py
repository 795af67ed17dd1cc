from collections import deque
import copy

board = [deque(list(map(int, input()))) for _ in range(4)]
K = int(input())
LEFT, RIGHT = 6, 2


def spin(i, d):
    if d == 1:  # 시계방향
        board[i].append(board[i].popleft())
    else:  # 반시계방향
        board[i].appendleft(board[i].pop())


def bfs(start, d):
    before = copy.deepcopy(board)
    q = deque()
    q.append((start, d))
    plan = [0] * 4
    while q:
        now, nd = q.pop()
        plan[now] = nd
        if now - 1 >= 0:
            if before[now][LEFT] != before[now - 1][RIGHT]:
                q.appendleft((now - 1, -nd))
                if len(q) > 1 and q[0] == q[-1]:
                    q.pop()
        if now + 1 < 4:
            if before[now][RIGHT] != before[now + 1][LEFT]:
                q.append((now + 1, -nd))
    for i in range(4):
        if plan[i] != 0:
            spin(i, plan[i])


for _ in range(K):
    a, b = map(int, input().split())
    bfs(a - 1, b)

answer = 0
for i in range(4):
    answer += board[i][0] * (i + 1)
print(answer)
