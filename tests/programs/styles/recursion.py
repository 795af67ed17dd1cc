import sys
from collections import deque

input = sys.stdin.readline

def left(num, d):
    if num < 0:
        return
    if gear[num][2] != gear[num+1][6]:
        left(num-1, -d)
        gear[num].rotate(d)

def right(num, d):
    if num > 3:
        return
    if gear[num][6] != gear[num-1][2]:
        right(num+1, -d)
        gear[num].rotate(d)

gear = [deque(map(int, input().strip())) for _ in range(4)]
k = int(input())
for _ in range(k):
    num, d = map(int, input().split())
    num -= 1
    left(num-1, -d)
    right(num+1, -d)
    gear[num].rotate(d)

ans = 0
for i in range(4):
    if gear[i][0] == 1:
        ans += 2**i
print(ans)
