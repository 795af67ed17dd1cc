# 취준 D+41 / 오늘의 문제
# 내일 이어서
import copy

board = []
for i in range(4):
    board.append([int(x) for x in input().strip()])

def cw(li):
    return [li[7]] + li[:7]

def ccw(li):
    first = li[0]
    li = li[1:]
    li.append(first)

def different(a, b):  # a가 왼쪽
    return board[a][2] != board[b][5]

n = int(input())
for i in range(n):
    target, direc = map(int, input().split())
    new_board = copy.deepcopy(board)
    new_board[target] = cw(board[target]) if direc == 1 else ccw(board[target])

    for step in (-1, 1):
        cur, dd = target, direc
        while 0 <= cur + step < 4 and different(min(cur, cur + step), max(cur, cur + step)):
            cur += step
            dd *= -1
            new_board[cur] = cw(board[cur]) if dd == 1 else ccw(board[cur])
    board = new_board
    # for b in board: print(*b)

score = 0
print(score)
