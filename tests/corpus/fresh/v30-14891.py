g1 = list(input())
g2 = list(input())
g3 = list(input())
g4 = list(input())
N = int(input())

def f(g, d):
    if d == 1:
        return [g[7], g[0], g[1], g[2], g[3], g[4], g[5], g[6]]
    else:
        return [g[1], g[2], g[3], g[4], g[5], g[6], g[7], g[0]]

for q in range(N):
    x, d = map(int, input().split())
    # 맞닿은 부분
    c1 = g1[3] != g2[7]
    c2 = g2[3] != g3[7]
    c3 = g3[3] != g4[7]

    if x == 1:
        g1 = f(g1, d)
        if c1:
            g2 = f(g2, -d)
            if c2:
                g3 = f(g3, d)
                if c3:
                    g4 = f(g4, -d)
    elif x == 2:
        g2 = f(g2, d)
        if c1:
            g1 = f(g1, -d)
        if c2:
            g3 = f(g3, -d)
            if c3:
                g4 = f(g4, d)
    elif x == 3:
        g2 = f(g3, d)
        if c3:
            g4 = f(g4, -d)
        if c2:
            g2 = f(g2, -d)
            if c1:
                g1 = f(g1, d)
    else:
        g4 = f(g4, d)

hap = 0
if g1[0] == '1':
    hap += 1
elif g2[0] == '1':
    hap += 2
elif g3[0] == '1':
    hap += 4
elif g4[0] == '1':
    hap += 8
print(hap)
