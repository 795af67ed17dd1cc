from collections import deque

gear1 = deque(input())
gear2 = deque(input())
gear3 = deque(input())
gear4 = deque(input())
gears = {1: gear1, 2: gear2, 3: gear3, 4: gear4}

K = int(input())
method = {}
for _ in range(K):
    num, direc = map(int, input().split())
    method[num] = direc

# 이웃 톱니 정보 (번호, 내 톱니, 상대 톱니)
near = {
    1: [(2, 2, 6)],
    2: [(1, 6, 2), (3, 2, 6)],
    3: [(2, 6, 2), (4, 2, 6)],
    4: [(3, 6, 2)],
}


def clock(g):
    x = g.pop()
    g.appendleft(x)
    return g


def unclock(g):
    x = g.popleft()
    g.append(x)
    return g


result = 0
for num, direc in method.items():
    together = []
    for other, me, you in near[num]:
        if gears[num][me] != gears[other][you]:
            together.append(other)

    if direc == 1:
        clock(gears[num])
        for o in together:
            unclock(gears[o])
    else:
        unclock(gears[num])
        for o in together:
            clock(gears[o])

    # 점수
    if gear1[0] == '1':
        result += 1
    if gear2[0] == '1':
        result += 2
    if gear3[0] == '1':
        result += 4
    if gear4[0] == '1':
        result += 8

print(result)
