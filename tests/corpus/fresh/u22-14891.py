import sys
from collections import deque

lines = sys.stdin.read().split()
G = [deque(s) for s in lines[:4]]
cmds = list(map(int, lines[5:]))


def walk(pos, d, step, me, you):
    out = []
    try:
        while G[pos][me] != G[pos + step][you]:
            pos += step
            d = -d
            out.append((pos, d))
    except IndexError:  # 끝까지 간 경우
        pass
    return out


for p, d in zip(cmds[::2], cmds[1::2]):
    p -= 1
    jobs = [(p, d)]
    jobs += walk(p, d, 1, 2, 6)
    jobs += walk(p, d, -1, 6, 2)
    for idx, dd in jobs:
        G[idx].rotate(dd)

ans = 0
for i, g in enumerate(G):
    ans += int(g[0]) << i
print(ans)
