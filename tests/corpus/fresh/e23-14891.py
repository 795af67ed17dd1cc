import sys
from collections import deque

def oreun(n, d):
    if n >= 4 or saw[n-1][2] == saw[n][6]:
        return
    oreun(n+1, -d)
    saw[n].rotate(d)

def oen(n, d):
    if n < 1 or saw[n][2] == saw[n+1][6]:
        return
    oen(n-1, -d)
    saw[n].rotate(d)

saw = {}
for i in range(1, 5):
    saw[i] = deque(sys.stdin.readline())

for _ in range(int(sys.stdin.readline())):
    n, d = map(int, sys.stdin.readline().split())
    oreun(n+1, -d)
    oen(n-1, -d)
    saw[n].rotate(d)

answer = 0
for key in saw:
    if saw[key][0] == '1':
        answer += 2 ** (key-1)
print(answer)
