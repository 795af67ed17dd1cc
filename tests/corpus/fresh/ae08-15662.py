# 비트마스킹 연습 겸
t = int(input())
bit = [int(input(), 2) for _ in range(t)]

def cw(x):
    return (x >> 1) | ((x & 1) << 7)

def ccw(x):
    return (x << 1) | (x >> 7)

def diff(i):  # i 랑 i+1 맞닿은 곳
    return (bit[i] >> 5 & 1) ^ (bit[i + 1] >> 1 & 1)

for _ in range(int(input())):
    s, d = map(int, input().split())
    s -= 1
    lo = hi = s
    for i in range(s - 1, -1, -1):
        if not diff(i):
            break
        lo = i
    for i in range(s, t - 1):
        if diff(i):
            hi = i + 1
    for i in range(lo, hi + 1):
        real = d if (i - s) % 2 == 0 else -d
        bit[i] = cw(bit[i]) if real == 1 else ccw(bit[i])
    # print([bin(x) for x in bit])

print(len([x for x in bit if x & 128]))
