import sys
from collections import deque
# 첫 골드 도전!!

t = []
for i in range(4):
    t.append(deque(sys.stdin.readline()))
k = int(sys.stdin.readline())

for i in range(k):
    a, b = map(int, sys.stdin.readline().split())
    a = a - 1
    nine = t[a][6]
    three = t[a][2]
    t[a].rotate(b)
    if a != 0:
        if t[a-1][2] != nine:
            t[a-1].rotate(b * -1)
    if a != 3:
        if t[a+1][6] != three:
            t[a+1].rotate(b * -1)

score = 0
if t[0][0] == '1':
    score += 1
elif t[1][0] == '1':
    score += 2
elif t[2][0] == '1':
    score += 4
elif t[3][0] == '1':
    score += 8
print(score)
