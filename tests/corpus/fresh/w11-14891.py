import copy

saw = [[]]
for i in range(4):
    saw.append(list(map(int, input())))
K = int(input())


def cw(li):
    new = [0] * 8
    new[0] = li[7]
    new[1] = li[0]
    new[2] = li[1]
    new[3] = li[2]
    new[4] = li[3]
    new[5] = li[4]
    new[6] = li[5]
    new[7] = li[6]
    return new


def ccw(li):
    new = [0] * 8
    new[0] = li[1]
    new[1] = li[2]
    new[2] = li[3]
    new[3] = li[4]
    new[4] = li[5]
    new[5] = li[6]
    new[6] = li[7]
    new[7] = li[0]


def left(x, d):
    if x == 1:
        return
    if saw[x][6] != saw[x-1][2]:
        check[x-1] = -d
        left(x-1, d)


def right(x, d):
    if x == 4:
        return
    if saw[x][2] != saw[x+1][2]:
        check[x+1] = -d
        right(x+1, -d)


for _ in range(K):
    x, d = map(int, input().split())
    before = copy.deepcopy(saw)
    check = [0, 0, 0, 0, 0]
    check[x] = d
    left(x, d)
    right(x, d)
    print('check :', check)
    for i in range(1, 5):
        if check[i] == 1:
            saw[i] = cw(saw[i])
        elif check[i] == -1:
            saw[i] = ccw(saw[i])

answer = saw[1][0] + saw[2][0]*2 + saw[3][0]*4 + saw[4][0]*8
print(answer)

# 예제1 -> 7
# 예제2 -> 15
# 예제3 -> 6
