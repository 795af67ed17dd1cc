'''
N극 0, S극 1
오른쪽 맞닿는곳 2 / 왼쪽 맞닿는곳 6
돌리기 전 상태를 복사해두고 비교하자
'''
# import copy
board = [[int(c) for c in input()] for _ in range(4)]

def shift(row, clock):
    if clock > 0:
        row.insert(0, row.pop())
    else:
        row.append(row.pop(0))

for _ in range(int(input())):
    target, clock = map(int, input().split())
    target = target - 1
    before = board[:]
    shift(board[target], clock)

    for step in [-1, 1]:
        p = target
        c = clock
        while 0 <= p + step <= 3:
            lo, hi = min(p, p + step), max(p, p + step)
            if before[lo][2] == before[hi][6]:
                break
            p += step
            c = -c
            shift(board[p], c)

total = 0
for row, pt in zip(board, [1, 2, 4, 8]):
    if row[0]:
        total += pt
print(total)
