# 14891 톱니바퀴
# N극 0, S극 1
arr = []
for i in range(4):
    arr.append(list(map(int, input())))
k = int(input())


def sigye(li):
    x = li.pop()
    li.insert(0, x)


def bansigye(li):
    li = li[1:] + [li[0]]


def oreun(n, d):
    for i in range(n, 3):
        if arr[i][2] == arr[i + 1][6]:
            return
        move[i + 1] = -d


def oen(n, d):
    # for i in range(n, 0):
    #     if arr[i][6] ==
    pass


for _ in range(k):
    n, d = map(int, input().split())
    move = [0, 0, 0, 0]
    move[n - 1] = d
    oreun(n - 1, d)
    oen(n - 1, d)
    print(move)
    for i in range(4):
        if move[i] == 1:
            sigye(arr[i])
        elif move[i] == -1:
            bansigye(arr[i])

print(arr[0][0] + arr[1][0] * 2 + arr[2][0] * 4 + arr[3][0] * 8)
