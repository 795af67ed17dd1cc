# 비트로 풀면 빠르다고 해서 도전
g = [int(input(), 2) for _ in range(4)]

cw = lambda x: (x >> 1) | (x & 1 << 8)
ccw = lambda x: ((x << 1) & 255) | (x >> 7)
three = lambda x: (x >> 2) & 1
nine = lambda x: (x >> 1) & 1

for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    belt = [three(g[i]) ^ nine(g[i + 1]) for i in range(3)]
    for i in range(4):
        if all(belt[min(i, n):max(i, n)]):
            my = d if abs(i - n) % 2 == 0 else -d
            g[i] = cw(g[i]) if my == 1 else ccw(g[i])
    # print([format(x, '08b') for x in g])

print(sum((g[i] >> 7) << i for i in range(4)))
