# 비트마스킹으로 다시 풀어보기
g = [int(input(), 2) for _ in range(4)]

def R(x): return (x >> 5) & 1
def L(x): return (x >> 1) & 1

def turn(x, d):
    if d == 1:
        return (x >> 1) | ((x & 1) << 7)
    return (x << 1) | (x >> 7)

for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    dd = [0]*4
    dd[n] = d
    for i in range(n+1, 4):
        if R(g[i-1]) ^ L(g[i]):
            dd[i] = -dd[i-1]
        else:
            break
    for i in reversed(range(n)):
        if R(g[i]) ^ L(g[i+1]):
            dd[i] = -dd[n]
        else:
            break
    g = [turn(x, y) if y else x for x, y in zip(g, dd)]
    # print([bin(x) for x in g])

print(sum((g[i] >> 7 & 1) << i for i in range(4)))
