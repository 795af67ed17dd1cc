# 14891
# 구현, 시뮬레이션

arr = []
for i in range(4):
    num = int(input())
    arr.append([int(x) for x in str(num)])

k = int(input())
answer = 0
dx = [-1, 1]


def rotation(i, d):
    temp = []
    if d == 1:
        temp.append(arr[i][-1])
        for j in range(len(arr[i]) - 1):
            temp.append(arr[i][j])
    if d == -1:
        for j in range(1, len(arr[i])):
            temp.append(arr[i][j])
        temp.append(arr[i][0])
    arr[i] = temp


def get_score():
    for i in range(4):
        if arr[i][0] == 1:
            answer += pow(2, i)


for _ in range(k):
    w, d = map(int, input().split())
    three = []  # 3시
    nine = []   # 9시
    for i in range(4):
        three.append(arr[i][2])
        nine.append(arr[i][7])

    rotation(w, d)

    p = w
    dd = d
    while p < 3:
        if three[p] == nine[p + 1]:
            break
        dd = -dd
        p += 1
        rotation(p, dd)

    p = w
    dd = d
    while p > 0:
        if nine[p] == three[p - 1]:
            break
        dd = -dd
        p -= 1
        rotation(p, dd)

get_score()
print(answer)
