# 비트마스킹으로 풀어보기
g = [int(input(), 2) for _ in range(4)]

def bit(x, i):  # 12시부터 i번째 톱니
    return (x >> (7 - i)) & 1

def cw(x):
    return (x >> 1) | ((x & 1) << 7)

def ccw(x):
    return (x << 1) & 255 + bit(x, 0)

for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    lo = hi = n
    while lo > 0 and bit(g[lo], 6) != bit(g[lo-1], 2): lo -= 1
    while hi < 3 and bit(g[hi], 2) != bit(g[hi+1], 6): hi += 1
    for i in range(lo, hi+1):
        dd = d if (i - n) % 2 == 0 else -d
        g[i] = cw(g[i]) if dd == 1 else ccw(g[i])
    # print([bin(x) for x in g])

print(sum(bit(g[i], 0) << i for i in range(4)))
