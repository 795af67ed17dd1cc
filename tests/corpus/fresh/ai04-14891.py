# 비트마스킹 연습
G = [0]
for _ in range(4):
    G.append(int(input(), 2))

def bit(g, i):
    # return bin(g)[2:].zfill(8)[i]
    return (g >> (7 - i)) & 1

def dol(n, d):
    if d == 1:
        last = G[n] & 1
        G[n] = ((G[n] >> 1) | (last << 8)) & 255
    elif d == -1:
        first = bit(G[n], 0)
        G[n] = ((G[n] << 1) | first) & 255

for _ in range(int(input())):
    n, d = map(int, input().split())
    s12 = bit(G[1], 2) ^ bit(G[2], 6)
    s23 = bit(G[2], 2) ^ bit(G[3], 6)
    s34 = bit(G[3], 2) ^ bit(G[4], 6)
    if n == 1:
        r = [d, -d * s12, d * s12 * s23, -d * s12 * s23 * s34]
    if n == 2:
        r = [-d * s12, d, -d * s23, d * s23 * s34]
    if n == 3:
        r = [d * s23 * s12, -d * s23, d, -d * s34]
    if n == 4:
        r = [-d * s34 * s23 * s12, d * s34 * s23, -d * s34, d]
    for i in range(4):
        dol(i + 1, r[i])
    # print([format(x, '08b') for x in G])

res = 0
for i in range(1, 5):
    res |= bit(G[i], 0) << (i - 1)
print(res)
