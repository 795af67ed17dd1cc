from collections import deque

t = int(input())
g = [deque(map(int, input())) for _ in range(t)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    if t == 1:
        g[0].rotate(d)
    elif t == 2:
        if g[0][2] != g[1][6]:
            g[1 - n].rotate(-d)
        g[n].rotate(d)
    elif t == 3:
        ab = g[0][2] != g[1][6]
        bc = g[1][2] != g[2][6]
        if n == 1:
            if ab:
                g[0].rotate(-d)
            if bc:
                g[2].rotate(-d)
        elif n == 0 and ab or n == 2 and bc:
            g[1].rotate(-d)
            if ab and bc:
                g[2 - n].rotate(d)
        g[n].rotate(d)
    else:
        ways = [0] * t
        ways[n] = d
        for i in range(n + 1, t):
            if g[i - 1][2] == g[i][6]:
                break
            ways[i] = -ways[i - 1]
        for i in range(n - 1, -1, -1):
            if g[i][2] == g[i + 1][6]:
                break
            ways[i] = -ways[i + 1]
        for i in range(t):
            g[i].rotate(ways[i])
if t == 1:
    print(g[0][0])
else:
    print(sum(gear[0] for gear in g))
