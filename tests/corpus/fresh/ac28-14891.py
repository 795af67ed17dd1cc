# 14891
# 3번째 톱니 <-> 7번째 톱니 맞닿음

tob = [[0] * 8] * 4
for i in range(4):
    line = input()
    for j in range(8):
        tob[i][j] = int(line[j])

RIGHT = 3
LEFT = 7

k = int(input())

for _ in range(k):
    n, d = map(int, input().split())
    n = n - 1

    # 몇칸 떨어진 애까지 도는지
    dol = [n]
    for d in range(1, 4):
        if n + d > 3:
            break
        if tob[n + d - 1][RIGHT] == tob[n + d][LEFT]:
            break
        dol.append(n + d)
    for d in range(1, 4):
        if n - d < 0:
            break
        if tob[n - d + 1][LEFT] == tob[n - d][RIGHT]:
            break
        dol.append(n - d)
    # dol.sort()
    # print(dol)

    for x in dol:
        real = d * (-1) ** abs(x - n)
        if real == 1:
            tmp = tob[x][7]
            for j in range(7, 0, -1):
                tob[x][j] = tob[x][j - 1]
            tob[x][0] = tmp
        else:
            tmp = tob[x][0]
            for j in range(7):
                tob[x][j] = tob[x][j + 1]
            tob[x][7] = tmp

    s = 0
    if tob[0][0] == 1: s += 1
    if tob[1][0] == 1: s += 2
    if tob[2][0] == 1: s += 4
    if tob[3][0] == 1: s += 8
    print(s)
