from collections import deque
import copy

def jumsu():
    s = 0
    for i in range(4):
        s += board[i][0] * pow(2, i)
        return s

board = []
for _ in range(4):
    board.append(deque([int(c) for c in input()]))

N = int(input())
while N:
    N -= 1
    idx, dr = map(int, input().split())
    idx -= 1
    before = copy.copy(board)   # 돌기 전 상태
    board[idx].rotate(dr)

    tmp = dr
    for j in range(idx+1, 4):
        if before[j-1][2] == before[j][6]: break
        tmp = -tmp
        board[j].rotate(tmp)
    tmp = dr
    for j in range(idx-1, -1):
        # print('왼쪽', j)
        if before[j+1][6] == before[j][2]: break
        tmp = -tmp
        board[j].rotate(tmp)

print(jumsu())
