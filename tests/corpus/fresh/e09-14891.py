# 비트마스킹 풀이
g = [int(input(), 2) for _ in range(4)]

def bit(x, i):
    return (x >> i) & 1

g = [int(format(x, '08b')[::-1], 2) for x in g]

def sigye(x):
    return (x << 1) | bit(x, 7)

def bansigye(x):
    return (x >> 1) | (bit(x, 0) << 7)

for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    l = r = n
    while l > 0 and bit(g[l], 6) != bit(g[l-1], 2):
        l -= 1
    while r < 3 and bit(g[r], 2) != bit(g[r+1], 6):
        r += 1
    for i in range(l, r+1):
        nd = d if (i - n) % 2 == 0 else -d
        g[i] = sigye(g[i]) if nd == 1 else bansigye(g[i])

print(sum(bit(g[i], 0) << i for i in range(4)))
