import sys

lines = sys.stdin.read().split()
W = lines[:4]
K = int(lines[4])
rest = list(map(int, lines[5:]))

# 스택으로 dfs (재귀 싫어요)
for n, d in zip(rest[::2], rest[1::2]):
    new = W[:]
    done = [False] * 4
    stack = [(n - 1, d)]
    while stack:
        x, d = stack.pop()
        if done[x]:
            continue
        done[x] = True
        new[x] = W[x][-d:] + W[x][:-d]   # 이거 한줄로 양방향 됨 ㄷㄷ
        if x >= 0 and W[x][6] != W[x - 1][2]:
            stack.append((x - 1, -d))
        if x < 3 and W[x][2] != W[x + 1][6]:
            stack.append((x + 1, -d))
    W = new

res = 0
for w, p in zip(W, (1, 2, 4, 8)):
    if w[0] == "1":
        res += p
print(res)
