import sys
from collections import deque

r = sys.stdin.readline
w = [deque(r()) for _ in range(4)]


def chain(start, d, step):
    out = []
    cur = start
    for _ in range(3):
        try:
            other = w[cur + step]
        except IndexError:
            break
        if step == 1:
            same = w[cur][2] == other[6]
        else:
            same = w[cur][6] == other[2]
        if same:  # 같은 극이면 멈춤
            break
        d *= -1
        cur += step
        out.append([cur, d])
    return out


for _ in range(int(r())):
    a, b = map(int, r().split())
    a = a - 1
    lst = [[a, b]] + chain(a, b, 1) + chain(a, b, -1)
    for x, y in lst:
        w[x].rotate(y)

bits = w[3][0] + w[2][0] + w[1][0] + w[0][0]
total = 0
for ch in bits:
    total = total * 2 + (ch == '1')
print(total)
