board = [[0] * 8] + [[int(ch) for ch in input()] for _ in range(4)]  # 1번부터 쓰려고 더미


def clock(arr):
    last = arr[7]
    for j in range(7, 0, -1):
        arr[j] = arr[j - 1]
    arr[0] = last


def banclock(arr):
    first = arr[0]
    for j in range(7):
        arr[j] = arr[j + 1]
    arr[7] = first


func = {1: clock, -1: banclock}
N = int(input())
for _ in range(N):
    t, dr = map(int, input().split())
    before = board.copy()
    func[dr](board[t])
    for i in range(t, 4):
        if before[i][2] == before[i + 1][6]:
            break
        func[dr * (-1) ** (i + 1 - t)](board[i + 1])
    for i in range(t, 1, -1):
        if before[i][6] == before[i - 1][2]:
            break
        func[dr * (-1) ** (t - i + 1)](board[i - 1])
    # for row in board: print(row)
    # print('------')

res = 0
for i in range(1, 5):
    res += board[i][0] * 2 ** (i - 1)
print(res)
