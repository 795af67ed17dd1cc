# 0214 과제
# 제출용

def turn(lst, d):
    if d == 1:
        tmp = lst[7]
        for j in range(7, 0, -1):
            lst[j] = lst[j - 1]
        lst[0] = tmp
    else:
        # tmp = lst[0]
        pass


arr = []
for _ in range(4):
    arr.append([int(c) for c in input()])
K = int(input())
order = [list(map(int, input().split())) for _ in range(K)]

for o in order:
    state = [0, 0, 0, 0]  # 0 정지 1 시계 -1 반시계
    p = o[0]
    state[p] = o[1]
    while p < 3:
        if arr[p][2] != arr[p + 1][6]:
            state[p + 1] = -state[p]
        p += 1
    # print('state', state)
    for i in range(4):
        if state[i] != 0:
            turn(arr[i], state[i])

print(arr[0][0] * 1 + arr[1][0] * 2 + arr[2][0] * 4 + arr[3][0] * 8)
