import copy

wheel = []
for i in range(4):
    wheel.append(list(map(int, input())))
k = int(input())


def move(src, d):
    if d == -1:
        return src[1:] + src[:1]
    else:
        return src[-1:] + src[:-1]


for _ in range(k):
    num, direction = map(int, input().split())
    num -= 1
    temp = copy.deepcopy(wheel)
    temp[num] = move(wheel[num], direction)

    # 왼쪽 전파
    l, d = num, direction
    while l > 0:
        if wheel[l][6] != wheel[l - 1][2]:
            d *= -1
            temp[l - 1] = move(wheel[l - 1], d)
            l -= 1
        else:
            continue

    # 오른쪽 전파
    r, d = num, direction
    while r < 3:
        if wheel[r][2] != wheel[r + 1][6]:
            d *= -1
            temp[r + 1] = move(wheel[r + 1], d)
            r += 1
        else:
            break

    for i in range(3):
        wheel[i] = temp[i]

result = 0
for i, s in enumerate([1, 2, 4, 8]):
    result += wheel[i][0] * s
print(result)
