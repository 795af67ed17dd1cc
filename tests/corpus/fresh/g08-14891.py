# 비트마스킹 연습
import sys
rl = sys.stdin.readline

TOP, RIGHT, LEFT = 7, 5, 1
W = [int(rl(), 2) for _ in range(4)]


def bit(x, p):
    return (x >> p) & 1


def rot(x, d):
    if d == 1:
        x >>= 1
        return x | ((x & 128) << 7)
    if d == -1:
        return ((x << 1) & 255) | (x >> 7)
    return x


ret = 0
for _ in range(int(rl())):
    p, d = map(int, rl().split())
    p -= 1
    D = [0] * 4
    D[p] = d
    i = p
    while i < 3 and bit(W[i], RIGHT) ^ bit(W[i+1], LEFT):
        D[i+1] = -D[i]
        i += 1
    i = p
    while i > 0 and bit(W[i], LEFT) ^ bit(W[i-1], RIGHT):
        D[i-1] = -D[i]
        i -= 1
    W = list(map(rot, W, D))
    # print([bin(w) for w in W])
    for i in range(4):
        ret += bit(W[i], TOP) << i

print(ret)
