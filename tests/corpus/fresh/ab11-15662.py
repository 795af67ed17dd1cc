# 톱니바퀴 (2) - 골드5
import sys
from collections import deque
input = sys.stdin.readline

T = int(input())
gears = [None]
for _ in range(T):
    gears.append(deque(input()))

def get_left(n, d):
    ret = []
    while n > 1 and gears[n][6] != gears[n-1][2]:
        n -= 1
        d *= -1
        ret.append([n, d])
    return ret

def get_right(n, d):
    ret = []
    while n < 4 and n != T and gears[n][2] != gears[n+1][6]:
        n += 1
        d *= -1
        ret.append([n, d])
    return ret

for _ in range(int(input())):
    n, d = map(int, input().split())
    todo = get_left(n, d) + [[n, d]] + get_right(n, d)
    # print("todo", todo)
    for a, b in todo:
        gears[a].rotate(b)

# score = 0
# for i in range(4):
#     score += int(gears[i+1][0]) << i
print(len([g for g in gears[1:] if g[0] == '1']))
