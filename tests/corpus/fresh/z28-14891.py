def clock(lst):
    tmp = lst[7]
    for i in range(7, 0, -1):
        lst[i] = lst[i-1]
    lst[0] = tmp

def unclock(lst):
    tmp = lst[0]
    lst.remove(tmp)
    lst.insert(-1, tmp)

def solution():
    wheel = [list(input()) for _ in range(4)]
    k = int(input())
    for _ in range(k):
        w, d = map(int, input().split())
        stack = [(w-1, d)]
        check = [0]*4
        while stack:
            w, d = stack.pop()
            check[w] = d
            for nw, me, you in ((w-1, 6, 2), (w+1, 2, 6)):
                if 0 <= nw < 4 and check[nw] == 0 and wheel[w][me] != wheel[nw][you]:
                    stack.append((nw, -d))
        for i in range(4):
            if check[i] == 1:
                clock(wheel[i])
            elif check[i] == -1:
                unclock(wheel[i])
    # for x in wheel: print(*x)
    return int(wheel[3][0] + wheel[2][0] + wheel[1][0] + wheel[0][0], 2)

print(solution())
