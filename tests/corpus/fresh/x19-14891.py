# 비트마스킹으로 풀어보기
import sys
ip = sys.stdin.readline

G = [int(ip(), 2) for _ in range(4)]

def three(x):
    return (x >> 2) & 1

def nine(x):
    return (x >> 1) & 1

def cw(x):
    return x >> 1 + (x & 1) << 7

def ccw(x):
    return ((x << 1) & 255) | (x >> 7)

for _ in range(int(ip())):
    n, d = map(int, ip().split())
    n -= 1
    link = [three(G[i]) ^ nine(G[i+1]) for i in range(3)]
    for i in range(4):
        s, e = min(i, n), max(i, n)
        # 사이가 전부 이어져 있어야 돈다
        if all(link[s:e]):
            nd = d * (-1) ** (e - s)
            G[i] = cw(G[i]) if nd == 1 else ccw(G[i])
    # print([format(g, '08b') for g in G])

ans = 0
for i, g in enumerate(G):
    if g & 128:
        ans |= 1 << i
print(ans)
