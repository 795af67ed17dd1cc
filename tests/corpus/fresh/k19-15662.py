# 톱니바퀴(2)
from collections import deque

t = int(input())
board = []
for _ in range(t):
    board.append(deque(list(map(int, input()))))

k = int(input())
cmds = [tuple(map(int, input().split())) for _ in range(k)]

for num, dire in cmds:
    num = num - 1
    before = board[:]   # 돌리기 전 상태
    board[num].rotate(dire)

    tmp = dire
    for j in range(num + 1, min(t, 4)):
        if before[j - 1][2] == before[j][6]:
            break
        tmp = -tmp
        board[j].rotate(tmp)

    tmp = dire
    for j in range(num - 1, -1, -1):
        if before[j + 1][6] == before[j][2]:
            break
        tmp = -tmp
        board[j].rotate(tmp)

answer = 0
for j in range(t):
    if board[j][0] == 1:
        answer += 2 ** j
print(answer)
