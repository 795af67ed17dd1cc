import copy

board = []
for _ in range(4):
    board.append([int(x) for x in input()])

def move(idx, d):
    if d == 1:
        last = board[idx].pop()
        board[idx].insert(0, last)
    else:
        first = board[idx].pop(0)
        board[idx].append(first)

k = int(input())
orders = [tuple(map(int, input().split())) for _ in range(k)]

for num, d in orders:
    before = board[:]  # 회전 전 상태
    cur = num - 1
    move(cur, d)

    # 왼쪽
    i, nd = cur, d
    while i > 0 and before[i][6] != before[i-1][2]:
        i -= 1
        nd = -nd
        move(i, nd)

    # 오른쪽
    i, nd = cur, d
    while i < 3 and before[i][2] != before[i+1][6]:
        i += 1
        nd = -nd
        move(i, nd)

score = [1, 2, 4, 8]
print(sum(score[i] for i in range(4) if board[i][0] == 1))
