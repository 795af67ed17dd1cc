# 톱니바퀴2  01:40 제출
T = int(input())
gears = [input().strip() for _ in range(T)]
K = int(input())
orders = [tuple(map(int, input().split())) for _ in range(K)]

for num, d in orders:
    s = e = num - 1
    while s > 0 and gears[s-1][2] != gears[s][6]:
        s -= 1
    while e < T-1 and gears[e][2] != gears[e+1][6]:
        e += 1
    # 맨 왼쪽 애 방향부터 구하기
    if (num - 1 - s) % 2:
        d = -d
    after = gears[:]
    for g in gears[s:e+1]:
        idx = gears.index(g)
        after[idx] = g[-d:] + g[:-d]
        d = -d
    gears = after
    # print(s, e, gears)

print([g[0] for g in gears].count('1'))
