# 비트마스킹 연습 겸
# 12시가 제일 왼쪽 비트
w = [int(input(), 2) for _ in range(4)]
R, L = 5, 1
N = 8

def bit(x, p):
    return (x >> p) & 1

def turn(x, d):
    if d == 1:
        return (x >> 1) | (bit(x, 0) << 7)
    elif d == -1:
        return (x << 1) | bit(x, 7)
    return x

k = int(input())
for _ in range(k):
    a, d = map(int, input().split())
    ds = [0, 0, 0, 0]
    ds[a-1] = d
    for rep in range(3):   # 세번이면 끝까지 퍼짐
        for i in range(3):
            if bit(w[i], R) ^ bit(w[i+1], L):
                if ds[i]: ds[i+1] = -ds[i]
                elif ds[i+1]: ds[i] = -ds[i+1]
    w = list(map(turn, w, ds))
    # print([bin(x) for x in w])

total = 0
for i, x in enumerate(w):
    if x >= 128:
        total += 1 << i
print(total)
