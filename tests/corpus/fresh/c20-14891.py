import sys, copy
read = sys.stdin.readline

board = [list(read()) for _ in range(4)]
K = int(read())


def move(idx, d):
    if d == -1:
        x = board[idx].pop(0)
        board[idx].append(x)
    else:
        x = board[idx].pop()
        board[idx].insert(0, x)


def dfs(idx, d):
    visited[idx] = True
    move(idx, d)
    for nxt in (idx - 1, idx + 1):
        if 0 <= nxt < 4 and not visited[nxt]:
            a, b = min(idx, nxt), max(idx, nxt)
            if before[a][2] != before[b][6]:
                dfs(nxt, -d)


for _ in range(K):
    n, d = map(int, read().split())
    before = copy.copy(board)  # 회전 전 상태
    visited = [False] * 4
    dfs(n - 1, d)

# for b in board:
#     print(*b)
print(sum(2 ** i for i in range(4) if board[i][0] == '1'))
