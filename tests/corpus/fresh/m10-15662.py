import sys, copy

def rotate(board, idx, d):
    # 원본 바뀌면 안되니까 깊은복사
    new = copy.deepcopy(board)
    if d == 1:
        new[idx] = [board[idx][-1]] + board[idx][:-1]
    else:
        new[idx] = board[idx][1:] + [board[idx][0]]
    return new

def find(board, idx, d):
    res = [(idx, d)]
    i, nd = idx, d
    while i + 1 < t and board[i][2] != board[i+1][6]:
        i += 1; nd *= -1
        res.append((i, nd))
    i, nd = idx, d
    while i - 1 >= 0 and board[i][6] != board[i-1][2]:
        i -= 1; nd *= -1
        res.append((i, nd))
    return res

t = int(sys.stdin.readline())
board = [list(sys.stdin.readline().strip()) for _ in range(t)]
for _ in range(int(sys.stdin.readline())):
    x, y = map(int, sys.stdin.readline().split())
    for idx, d in find(board, x-1, y):
        board = rotate(board, idx, d)

print([b[0] for b in board].count('1'))

# 예제는 다 맞는데..
