import sys
sys.setrecursionlimit(3000)

# 12시부터 시계방향
#      0
#   7     1
# 6         2
#   5     3
#      4
board = {}
for name in range(1, 5):
    board[name] = [int(ch) for ch in sys.stdin.readline().strip()]


def rotate_one(no, way):
    b = board[no]
    if way == 1:
        b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7] = b[7], b[0], b[1], b[2], b[3], b[4], b[5], b[6]
    else:
        b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7] = b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[0]


def jeonpa(no, way):
    # print("들어옴", no, way)
    if no - 1 in board:
        if board[no - 1][2] != board[no][6]:
            jeonpa(no - 1, way * -1)
    if no + 1 in board:
        if board[no + 1][6] != board[no][2]:
            jeonpa(no + 1, way * -1)
    rotate_one(no, way)


def get_point():
    table = {1: 1, 2: 2, 3: 4, 4: 8}
    p = 0
    for no in table:
        if not board[no][0]:
            p += table[no]
    return p


k = int(sys.stdin.readline())
for _ in range(k):
    no, way = sys.stdin.readline().split()
    jeonpa(int(no), way)

print(get_point())
