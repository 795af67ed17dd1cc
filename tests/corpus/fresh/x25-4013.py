# import sys
# sys.stdin = open("4013.txt")

def f(n, d):
    global used
    used[n] = 1
    nxt = []
    if n != 0 and used[n-1] == 0:
        if M[n][6] == M[n-1][2]:
            nxt.append(n-1)
    if n != 3 and used[n+1] == 0:
        if M[n][2] == M[n+1][6]:
            nxt.append(n+1)

    if d == 1:      # 시계
        M[n] = [M[n].pop()] + M[n]
    elif d == -1:   # 반시계
        M[n].append(M[n].pop())

    for x in nxt:
        f(x, -d)


for tc in range(int(input())):
    K = int(input())
    M = [input().split() for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]

    for i in range(K):
        used = [0]*4
        f(info[i][0]-1, info[i][1])

        total = 0
        for j in range(4):
            total += int(M[j][0]) * (1 << j)
        print(f'#{tc+1} {total}')
