# 비트마스킹 연습 겸..
g = [int(input(), 2) for _ in range(4)]

def sigye(x):
    return (x >> 1) | ((x & 1) << 8)

def bansigye(x):
    return ((x << 1) & 255) | (x >> 7)

def dareum(l, r):
    # 3시랑 9시
    return (l >> 5 & 1) ^ (r >> 1 & 1)

for _ in range(int(input())):
    n, d = map(int, input().split())
    s = e = n - 1
    while s > 0 and dareum(g[s-1], g[s]):
        s -= 1
    while e < 3 and dareum(g[e], g[e+1]):
        e += 1
    for i in range(s, e+1):
        dd = d if (n - 1 - i) % 2 == 0 else -d
        g[i] = sigye(g[i]) if dd == 1 else bansigye(g[i])
    # print([bin(x) for x in g])

ans = 0
for i in range(4):
    if g[i] & 1:
        ans |= 1 << i
print(ans)
