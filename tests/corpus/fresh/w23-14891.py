g = []
for i in range(4):
    g.append(input())
n = int(input())

print(g)


def diff(i):
    # i번이랑 i+1번 비교
    if g[i][2] != g[i+1][6]:
        return True
    return False


def score(g):
    s = 0
    s += int(g[0][0]) * 1
    s += int(g[1][0]) * 2
    s += int(g[2][0]) * 4
    s += int(g[3][0]) * 8
    return s


for i in range(n):
    x, y = map(int, input().split())
    go = [0, 0, 0, 0]
    even = x % 2
    if x == 1:
        go[0] = y
        if diff(0):
            go[1] = -y
            if diff(1):
                go[2] = y
                if diff(2):
                    go[3] = -y
    elif x == 2:
        go[1] = y
        if diff(0):
            go[0] = -y
        if diff(1):
            go[2] = -y
            if diff(2):
                go[3] = y
    elif x == 3:
        go[2] = y
        if diff(2):
            go[3] = -y
        if diff(1):
            go[1] = -y
            if diff(0):
                go[0] = y
    else:
        go[3] = y
        if diff(2):
            go[2] = -y
            if diff(1):
                go[1] = -y
                if diff(0):
                    go[0] = -y
    print(x, y, '->', go)

for j in range(4):
    if go[j] == 1:
        g[j] = g[j][-1] + g[j][:-1]
    elif go[j] == -1:
        g[j] = g[j][1:] + g[j][-1]

print(g)
print(score(g))
