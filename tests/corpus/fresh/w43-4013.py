from collections import deque

# 입력
# 2
# 0 0 1 0 0 1 0 0
# 1 0 0 1 1 1 0 1
# 0 0 1 0 1 1 0 0
# 0 0 1 0 1 1 0 1
# 1 1
# 3 -1


def compare():
    res = []
    for i in range(3):
        if jaseok[i][2] == jaseok[i+1][7]:
            res.append(0)
        else:
            res.append(1)
    return res


def to_right(n, d):
    if n == 3:
        return
    if state[n] == 1:
        jaseok[n+1].rotate(-d)
        to_right(n+1, -d)


def to_left(n, d):
    # 왼쪽도 해야됨
    return


def old(n, d):
    tmp = jaseok[n].copy()
    tmp.rotate(d)
    if n < 3 and tmp[2] != jaseok[n+1][6]:
        old(n+1, -d)
    jaseok[n] = tmp


for tc in range(1, int(input())+1):
    jaseok = [deque(map(int, input().split())) for _ in range(4)]
    K = int(input())
    max_v = 0

    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        state = compare()
        print(state)
        jaseok[n].rotate(d)
        to_right(n, d)
        to_left(n, d)
        for j in jaseok:
            print(*j)
        print()

    for i in range(4):
        max_v += jaseok[i][0] << i
    print(max_v)
