'''
구현 문제
- N극 0, S극 1
- 각 톱니 방향을 먼저 다 구하고 한번에 회전
'''
from collections import deque

board = {}
for i in range(1, 5):
    board[i] = deque(map(int, input().strip()))


def get_dirs(start, d):
    res = {start: d}
    for i in range(start + 1, 5):
        if board[i - 1][2] != board[i][6]:
            res[i] = res[i - 1] * -1
        else:
            res[i] = res[i - 1]
    for i in range(start - 1, 0, -1):
        if board[i + 1][6] != board[i][2]:
            res[i] = res[i + 1] * -1
        else:
            res[i] = res[i + 1]
    return res


def get_score():
    s = 0
    for i in board:
        s += board[i][0] * 2 ** (i - 1)
    return s


answer = 0
K = int(input())
while K:
    K -= 1
    start, d = map(int, input().split())
    dirs = get_dirs(start, d)
    print(dirs)
    for key, val in dirs.items():
        board[key].rotate(val)
    answer += get_score()

print(answer)
