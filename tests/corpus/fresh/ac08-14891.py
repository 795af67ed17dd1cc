# 비트마스킹 연습 겸 비트로 풀어보기
# 10101111 -> 맨 왼쪽 비트가 12시

def bit(x, pos):
    return (x >> (7 - pos)) & 1

def cw(x):
    kkori = x & 1
    x = x >> 1
    if kkori == 1:
        x = x + 128
    return x

def ccw(x):
    meori = bit(x, 0)
    x = x << 1
    if meori == 1:
        x = x + 1
    return x

def show():
    for v in G:
        print(format(v, '08b'))
    print()

G = [int(input(), 2) for _ in range(4)]
N = int(input())
cnt = 0
while cnt < N:
    cnt += 1
    s = input().split()
    target = int(s[0]) - 1
    way = int(s[1])

    xor = []
    for i in range(3):
        xor.append(bit(G[i], 2) ^ bit(G[i+1], 6))

    L = target
    R = target
    while L > 0 and xor[L-1] == 1:
        L -= 1
    while R < 3 and xor[R] == 1:
        R += 1
    #print("범위", L, R)

    for i in range(L, R+1):
        if abs(i - target) % 2 == 0:
            w = way
        else:
            w = -way
        if w == 1:
            G[i] = cw(G[i])
        else:
            G[i] = ccw(G[i])
    #show()

print(bit(G[0], 0) + bit(G[1], 0)*2 + bit(G[2], 0)*4 + bit(G[3], 0)*8)
