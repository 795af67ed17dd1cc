t = int(input())
board = [[0] * 8] * t
for i in range(t):
    s = input()
    for j in range(8):
        board[i][j] = int(s[j])

k = int(input())
info = [tuple(map(int, input().split())) for _ in range(k)]

for num, d in info:
    state = [0] * t    # 0 정지 1 시계 -1 반시계
    state[num - 1] = d

    for i in range(t - 1):
        if board[i][2] == board[i + 1][6]:
            continue
        if state[i] != 0 and state[i + 1] == 0:
            state[i + 1] = -state[i]
        elif state[i] == 0 and state[i + 1] != 0:
            state[i] = -state[i + 1]

    for i in range(t):
        if state[i] == 1:
            board[i].insert(0, board[i].pop())
        if state[i] == -1:
            board[i].append(board[i].pop(0))

# for b in board:
#     print(*b)

s_cnt = 0
for b in board:
    s_cnt += b.count(1)
print(s_cnt)
