import copy

def clock(arr):
    last = arr[7]
    for i in range(7, 0, -1):
        arr[i] = arr[i-1]
    arr[0] = last

def unclock(arr):
    first = arr[0]
    for i in range(7):
        arr[i] = arr[i+1]
    arr[7] = first

func = {1: clock, -1: unclock}

board = []
for _ in range(4):
    board.append(list(map(int, input())))
K = int(input())
orders = [tuple(map(int, input().split())) for _ in range(K)]

for number, direction in orders:
    # before = copy.deepcopy(board)  느려서 바꿈
    before = board[:]
    idx = number - 1
    func[direction](board[idx])

    nd = direction
    for l in range(idx-1, -1, -1):
        if before[l][2] == before[l+1][6]:
            break
        nd *= -1
        func[nd](board[l])

    for r in range(idx+1, 4):
        if before[r-1][2] == before[r][6]:
            break
        nd *= -1
        func[nd](board[r])

answer = 0
for g, s in zip(board, [1, 2, 4, 8]):
    answer += g[0] * s
print(answer)
