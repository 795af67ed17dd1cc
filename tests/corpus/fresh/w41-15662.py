import sys
input = sys.stdin.readline

# 재귀로 하다가 반복문으로 바꿈
# sys.setrecursionlimit(10**6)
#
# def left(x, d):
#     if x < 1:
#         return
#     if W[x][2] != W[x+1][6]:
#         left(x-1, -d)
#         turn(x, d)
#
# def right(x, d):
#     if x > t:
#         return


def turn(x, d):
    if d == 1:
        W[x] = W[x][7] + W[x][:7]
    else:
        W[x] = W[x][1:] + W[x][0]


t = int(input())
W = ['']
for i in range(t):
    W.append(input().strip())

k = int(input())
for i in range(k):
    x, d = map(int, input().split())
    plus = []
    minus = []
    if d == 1:
        plus.append(x)
    else:
        minus.append(x)

    cur = d
    for j in range(x+1, t+1):
        if W[j-1][2] == W[j][6]:
            break
        cur = -cur
        if cur == 1:
            plus.append(j)
        else:
            minus.append(j)

    cur = d
    for j in range(x-1, 0, -1):
        if W[j+1][6] == W[j][2]:
            continue
        cur = -cur
        if cur == 1:
            plus.append(j)
        else:
            minus.append(j)

    # print(plus, minus)
    for p in plus:
        turn(p, 1)
    for m in minus:
        turn(m, -1)

top = []
for i in range(1, t+1):
    top.append(W[i][0])
print(top.count('1'))
