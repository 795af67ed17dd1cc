# 비트마스킹으로 풀어보기
g = [int(input(), 2) for _ in range(4)]

def bit(x, pos):
    return (x >> (7 - pos)) & 1

def roll(x, d):
    if d == 1:
        return (x >> 1) | ((x & 1) << 7)
    return ((x << 1) & 0xFF) | (x >> 7)

def run(i, d, seen=[]):
    seen.append(i)
    if i > 0 and i-1 not in seen and bit(g[i], 6) != bit(g[i-1], 2):
        run(i-1, -d, seen)
    if i < 3 and i+1 not in seen and bit(g[i], 2) != bit(g[i+1], 6):
        run(i+1, -d, seen)
    g[i] = roll(g[i], d)

for _ in range(int(input())):
    a, b = map(int, input().split())
    run(a-1, b)

ans = 0
for i in range(4):
    ans = ans + bit(g[i], 0) << i
print(ans)
