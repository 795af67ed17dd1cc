import sys
from collections import deque
input = sys.stdin.readline

t = int(input())
saw = [deque(map(int, input().strip())) for _ in range(t)]

for _ in range(int(input())):
    no, way = map(int, input().split())
    no -= 1
    stack = [(no, way)]

    p, w = no, way
    while p + 1 < t:
        if saw[p][2] == saw[p+1][6]:
            # 같은 극이면 안돈다
            continue
        p += 1
        w = -w
        stack.append((p, w))

    p, w = no, way
    while p - 1 > 0:
        if saw[p][6] == saw[p-1][2]:
            break
        p -= 1
        w = -w
        stack.append((p, w))

    while stack:
        p, w = stack.pop()
        saw[p].rotate(w)

cnt = 0
for s in saw:
    cnt += s.count(1)  # S극
print(cnt)
