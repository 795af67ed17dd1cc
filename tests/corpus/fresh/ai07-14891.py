import copy
arr = [list(map(int, input())) for _ in range(4)]
k = int(input())
cmd = [tuple(map(int, input().split())) for _ in range(k)]

def right_turn(i):
    t = arr[i][7]
    for j in range(7, 0, -1):
        arr[i][j] = arr[i][j - 1]
    arr[i][0] = t

def left_turn(i):
    t = arr[i][0]
    for j in range(7):
        arr[i][j] = arr[i][j + 1]
    arr[i][7] = t

for num, way in cmd:
    before = copy.copy(arr)  # 돌리기 전 상태
    num = num - 1
    if way == 1:
        right_turn(num)
    else:
        left_turn(num)
    for step in (-1, 1):
        now = num
        w = way
        while 0 <= now + step < 4:
            l = min(now, now + step)
            if before[l][2] == before[l + 1][6]:
                break
            now += step
            w *= -1
            if w == 1:
                right_turn(now)
            else:
                left_turn(now)

s = ''
for i in range(4):
    s = str(arr[i][0]) + s
print(int(s, 2))
