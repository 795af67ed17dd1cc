import sys
read = lambda: sys.stdin.readline().strip()

bakwi = [[*map(int, read())] for _ in range(4)]
K = int(read())
# 1이면 서로 다른 극
geuk = [bakwi[i][2] ^ bakwi[i + 1][6] for i in range(3)]

while K:
    K -= 1
    n, d = map(int, read().split())
    stack = [(n - 1, d, None)]
    while stack:
        cur, d, prev = stack.pop()
        bakwi[cur] = [bakwi[cur][(j - d) % 8] for j in range(8)]
        for nxt in (cur - 1, cur + 1):
            if nxt != prev and 0 <= nxt < 4 and geuk[min(cur, nxt)]:
                stack.append((nxt, -d, cur))

total = 0
for i in range(1, 4):
    total += bakwi[i][0] * pow(2, i)
print(total)
