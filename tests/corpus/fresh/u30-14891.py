# 14891 - 3트째
import copy

N, S = 0, 1
CW, CCW = 1, -1
origin = [list(map(int, input().strip())) for _ in range(4)]
K = int(input())
moves = [tuple(map(int, input().split())) for _ in range(K)]


def linked(g, a, b):
    # a ~ b 사이가 전부 다른 극이면 True
    if a > b:
        a, b = b, a
    return all(g[x][2] != g[x + 1][6] for x in range(a, b))


def shifted(row, d):
    return [row[(x - d) % 8] for x in range(8)]


def step(g, who, d):
    nxt = copy.deepcopy(g)
    for x in range(4):
        if x == who:
            nxt[x] = shifted(g[x], d)
        elif linked(g, who, x):
            if x % 2 == 0:
                nxt[x] = shifted(g[x], CW)
            else:
                nxt[x] = shifted(g[x], CCW)
    return nxt


final = origin
for who, d in moves:
    final = step(origin, who - 1, d)

total = 0
for x in range(4):
    if final[x][0] == N:
        total += pow(2, x)
print(total)
