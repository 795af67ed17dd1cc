import sys
# sys.stdin = open('input.txt')
input = sys.stdin.readline

# 10001011
# 10000011
# 01011011
# 00111101
# 5
# 1 1
# 2 1
# 3 1
# 4 1
# 1 -1
# 답 6


def rotation(n, d):
    if d == 1:
        board[n] = [board[n][-1]] + board[n][:-1]
    elif d == -1:
        board[n] = board[n][1:] + [board[n][0]]


def left(n, d):
    if n < 0:
        return
    if board[n][2] != board[n+1][6]:
        left(n-1, -d)
        rotation(n, d)


def right(n, d):
    if n >= 4:
        return
    if board[n][6] != board[n-1][2]:
        rotation(n, d)
        right(n+1, -d)


def both(n, d):
    l = n - 1
    r = n + 1
    if l >= 0 and r < 4:
        pass


board = []
for _ in range(4):
    board.append(list(input().strip()))

K = int(input())
cmd = []
for _ in range(K):
    n, d = map(int, input().split())
    cmd.append((n-1, d))

for n, d in cmd:
    flag = False
    left(n-1, -d)
    right(n+1, -d)
    rotation(n, d)
    # for b in board:
    #     print(''.join(b))
    # print('##########')

ans = 0
for i in range(4):
    if board[i][0] == '1':
        ans += 2 ** i
print(ans)
