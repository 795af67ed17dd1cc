from collections import deque
import sys

def get_targets(idx, d):
    res = [(idx, d)]

    nd = d
    for i in range(idx + 1, T):
        if wheels[i - 1][2] == wheels[i][6]:
            break
        nd *= -1
        res.append((i, nd))

    nd = d
    for i in range(idx - 1, 0, -1):
        if wheels[i + 1][6] == wheels[i][2]:
            break
        nd *= -1
        res.append((i, nd))
    return res

T = int(sys.stdin.readline())
wheels = [deque(sys.stdin.readline().strip()) for _ in range(T)]
K = int(sys.stdin.readline())

while K:
    K -= 1
    n, d = map(int, sys.stdin.readline().split())
    for w, wd in get_targets(n - 1, d):
        wheels[w].rotate(wd)

# S극 개수
cnt = 0
for i in range(4):
    if wheels[i][0] == '1':
        # cnt += 2**i
        cnt += 1
print(cnt)
