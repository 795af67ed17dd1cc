import sys
from copy import deepcopy
input = sys.stdin.readline

T = int(input())
board = [list(map(int, input().rstrip())) for _ in range(T)]
K = int(input())
commands = [tuple(map(int, input().split())) for _ in range(K)]

CW = 1
CCW = -1


def in_range(x):
    return 0 <= x < T


def rotate(board, x, d):
    new_board = deepcopy(board)
    for y in range(8):
        if d == CW:
            ny = y + 1
            if ny == 8:
                ny = 0
        else:
            ny = y - 1
            if ny == -1:
                ny = 7
        new_board[x][ny] = board[x][y]
    return new_board


def make_list(x, d):
    # (번호, 방향) 모으기
    lst = [(x, d)]
    nx, nd = x + 1, -d
    while in_range(nx) and board[nx - 1][2] != board[nx][6]:
        lst.append((nx, nd))
        nx += 1
        nd = -nd
    nx, nd = x - 1, -d
    while in_range(nx) and board[nx + 1][6] != board[nx][2]:
        lst.append((nx, nd))
        nx -= 1
        nd = -nd
    return lst


for x, d in commands:
    lst = make_list(x - 1, d)
    # print(lst)
    for a, b in lst:
        board = rotate(board, a, b)

cnt = 0
for row in board:
    if row[0] == 1:
        cnt += 1
print(cnt)
