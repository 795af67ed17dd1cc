t1 = list(map(int, input()))
t2 = list(map(int, input()))
t3 = list(map(int, input()))
t4 = list(map(int, input()))
tob = [0, t1, t2, t3, t4]

n = int(input())
rot = []
for i in range(n):
    rot.append(input().split())


def plus(t):    # 시계방향
    t.insert(0, t[7])
    del t[8]


def minus(t):   # 반시계방향
    t.append(t[0])
    del t[0]


for r in rot:
    start = int(r[0])
    if r[1] == 1:
        clock = True
    else:
        clock = False

    # 자석이 붙어있는 곳끼리 묶기
    group = [0, 1, 0, 0, 0]
    g = 1
    for i in range(2, 5):
        if tob[i - 1][2] == tob[i][6]:
            group[i] = g
        else:
            g += 1
            group[i] = g
    # print(group)

    for i in range(1, 5):
        if group[i] != group[start]:
            continue
        if i % 2 == start % 2:
            if clock:
                plus(tob[i])
            else:
                minus(tob[i])
        else:
            if clock:
                minus(tob[i])
            else:
                plus(tob[i])

score = 0
if t1[0] == 1:
    score += 1
elif t2[0] == 1:
    score += 2
elif t3[0] == 1:
    score += 4
elif t4[0] == 1:
    score += 8
print(score)
