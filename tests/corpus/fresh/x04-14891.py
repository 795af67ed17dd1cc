import sys
from collections import deque
input = sys.stdin.readline

def left(idx, d):
    if idx < 0:
        return
    if topni[idx][2] != topni[idx+1][6]:
        left(idx-1, -d)
        topni[idx].rotate(d)

def right(idx, d):
    if idx > 3:
        return
    if topni[idx][6] != topni[idx-1][2]:
        right(idx+1, d)
        topni[idx].rotate(d)


topni = []
for _ in range(4):
    topni.append(deque(input()))

K = int(input())
order = [list(map(int, input().split())) for _ in range(K)]

for n, d in order:
    # 양옆 먼저 돌리고 자기자신
    left(n-1, -d)
    right(n+1, -d)
    topni[n].rotate(d)

# for t in topni:
#     print(*t)

result = 0
for i in range(4):
    if topni[i][0] == 1:
        result += 2**i
print(result)
