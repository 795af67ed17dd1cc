'''
1. 돌리기 전 상태 저장
2. 자기 자신 돌림
3. 양옆으로 퍼뜨림
'''
board = []
for _ in range(4):
    board.append([int(c) for c in input()])

def turn(lst, clock):
    if clock:
        lst[:] = lst[7:] + lst[:7]
    else:
        lst[:] = lst[1:] + lst[:1]

for _ in range(int(input())):
    no, di = map(int, input().split())
    before = board.copy()
    turn(board[no-1], di == 1)

    for step in (1, -1):
        p = no - 1
        clock = di == 1
        while 0 <= p + step <= 3:
            if before[p][2*step] == before[p+step][-2*step]:
                break
            p += step
            clock = not clock
            turn(board[p], clock)

print(int(''.join(str(b[0]) for b in reversed(board)), 2))
