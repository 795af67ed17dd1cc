# 톱니바퀴 2
# N극 0, S극 1
t = int(input())
board = []
for _ in range(t):
    board.append(list(map(int, input().split())))
k = int(input())
cmds = [tuple(map(int, input().split())) for _ in range(k)]


def do_rotate(x, d):
    if d == 1:
        last = board[x].pop()
        board[x] = [last] + board[x]
    elif d == -1:
        first = board[x][0]
        del board[x][0]
        board[x].append(first)


for x, d in cmds:
    x -= 1
    same = []
    for i in range(t - 1):
        same.append(board[i][2] == board[i + 1][6])

    do_rotate(x, d)
    ld = rd = d
    for i in reversed(range(x)):
        ld = -ld
        if same[i]:
            continue
        do_rotate(i, ld)
    for i in range(x + 1, t):
        rd = -rd
        if same[i - 1]:
            continue
        do_rotate(i, rd)

tops = [b[0] for b in board]
print(tops.count(0))
