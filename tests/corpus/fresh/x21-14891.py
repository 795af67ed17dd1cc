def rotate_right(arr):
    temp = [0] * 8
    for i in range(8):
        temp[(i + 1) % 8] = arr[i]
    return temp


def rotate_left(arr):
    temp = [0] * 8
    for i in range(8):
        temp[i - 1] = arr[i]
    return temp


data = []
for i in range(4):
    data.append(list(map(int, list(input()))))
k = int(input())

for _ in range(k):
    target, way = map(int, input().split())
    target = target - 1
    state = ['x', 'x', 'x', 'x']  # R 시계 / L 반시계 / x 가만히
    state[target] = 'R' if way == 1 else 'L'

    for i in range(target, 3):
        if data[i][2] == data[i + 1][-2]:
            break
        state[i + 1] = 'L' if state[i] == 'R' else 'R'

    for i in range(target, -1, -1):
        if data[i][-2] == data[i - 1][2]:
            break
        state[i - 1] = 'L' if state[i] == 'R' else 'R'

    for i in range(4):
        if state[i] == 'R':
            data[i] = rotate_right(data[i])
        elif state[i] == 'L':
            data[i] = rotate_left(data[i])

print(data[0][0] + data[1][0] * 2 + data[2][0] * 4 + data[3][0] * 8)

# 반례 찾는중
# 10001011
# 10000011
# 01011011
# 00111101
