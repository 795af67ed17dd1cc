import sys
from collections import deque
read = sys.stdin.readline

'''
N극 0, S극 1
12시 = 0번, 3시 = 2번, 9시 = 6번
1. 옆에 먼저 확인
2. 재귀 빠져나오면서 회전
'''

def chain(i, d, step):
    if not 1 <= i <= 4:
        return
    l, r = sorted((i, i - step))
    if gear[l][2] != gear[r][6]:
        chain(i + step, -d, step)
        gear[i].rotate(d)

gear = {}
for i in range(1, 5):
    gear[i] = deque(read())

for _ in range(int(read())):
    i, d = map(int, read().split())
    chain(i + 1, -d, 1)
    chain(i - 1, -d, -1)
    gear[i].rotate(d)

point = 0
for key in gear:
    if gear[key][0] == '1':
        point += 1 << (key - 1)
print(point)
