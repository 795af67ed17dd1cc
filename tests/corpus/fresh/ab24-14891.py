import sys

board = [[0]*8]*4
for i in range(4):
    line = sys.stdin.readline()
    for j in range(8):
        board[i][j] = int(line[j])

k = int(sys.stdin.readline())
point = 0
debug = False

for _ in range(k):
    target, direction = map(int, sys.stdin.readline().split())
    target -= 1

    # 같이 도는 것끼리 그룹번호 매기기
    group = [0]
    for i in range(1, 4):
        if board[i-1][2] != board[i][6]:
            group.append(group[-1])
        else:
            group.append(group[-1] + 1)
    if debug: print(group)

    for i in range(4):
        if group[i] != group[target]:
            continue
        d = direction * (-1) ** abs(i - target)
        b = board[i]
        if d == 1:
            b[0],b[1],b[2],b[3],b[4],b[5],b[6],b[7] = b[7],b[0],b[1],b[2],b[3],b[4],b[5],b[6]
        else:
            b[0],b[1],b[2],b[3],b[4],b[5],b[6],b[7] = b[1],b[2],b[3],b[4],b[5],b[6],b[7],b[0]

    # 점수
    for i in range(4):
        point += board[i][0] * 2**i

print(point)
