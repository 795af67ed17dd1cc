# 22.03.14 모의 코테 2번
data = []
for i in range(4):
    data.append([int(x) for x in input()])

n = int(input())
cmd = []
for i in range(n):
    cmd.append(tuple(map(int, input().split())))


def make_next(row, d):
    nxt = [0] * 8
    for p in range(8):
        nxt[(p + d) % 8] = row[p]
    return nxt


def is_move(lft, rgt):
    # 맞닿은 부분 확인
    if data[lft][2] == data[rgt][6]:
        return True
    return False


for c in cmd:
    pos, d = c[0] - 1, c[1]
    plus = []   # 고른 톱니랑 같은 방향
    minus = []  # 반대 방향
    group = [pos]

    for x in range(pos + 1, 4):
        if not is_move(x - 1, x):
            break
        group.append(x)
    for x in range(pos - 1, 0, -1):
        if not is_move(x, x + 1):
            break
        group.append(x)

    for g in group:
        if g % 2 == pos % 2:
            plus.append(g)
        else:
            minus.append(g)
    # print(plus, minus)

    for g in plus:
        data[g] = make_next(data[g], d)
    for g in minus:
        data[g] = make_next(data[g], -d)

# for d in data:
#     print(*d)
print(sum([data[i][0] * pow(2, i) for i in range(4)]))
