def shift(row, direction):
    if direction == 1:
        return [row[7]] + row[:7]
    else:
        return row[1:] + [row[0]]


arr = [list(input()) for _ in range(4)]
n = int(input())
cmds = [list(map(int, input().split())) for _ in range(n)]

for idx, direction in cmds:
    idx = idx - 1
    diff = [False, False, False]
    for i in range(3):
        if arr[i][2] != arr[i + 1][-2]:
            diff[i] = True
    arr[idx] = shift(arr[idx], direction)
    tmp = direction
    p = idx
    while p < 3 and diff[p]:
        tmp = -tmp
        arr[p + 1] = shift(arr[p + 1], tmp)
        p += 1
    tmp = direction
    p = idx
    while p > 0 and diff[p - 1]:
        tmp = -tmp
        arr[p - 1] = shift(arr[p - 1], tmp)
        p -= 1

print(int(arr[0][0]) + int(arr[1][0]) * 2 + int(arr[2][0]) * 4 + int(arr[3][0]) * 8)
