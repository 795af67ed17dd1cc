import sys

data = sys.stdin.read().split()
g = data[:4]
k = int(data[4])
rest = list(map(int, data[5:]))

# 명령 정리
stack = []
for i in range(k):
    n, d = rest[2 * i] - 1, rest[2 * i + 1]
    if stack and stack[-1] == (n, -d):
        stack.pop()
    else:
        stack.append((n, d))

for n, d in stack:
    link = [g[i][2] != g[i + 1][6] for i in range(3)]
    ng = []
    for i in range(4):
        a, b = min(i, n), max(i, n)
        if all(link[a:b]):
            x = d * (-1) ** (b - a)
            ng.append(g[i][-x:] + g[i][:-x])
        else:
            ng.append(g[i])
    g = ng

ret = 0
for s, p in zip(g, [1, 2, 4, 8]):
    ret += p if s[0] == '1' else 0
print(ret)
