import sys
from collections import deque
input = sys.stdin.readline
sys.setrecursionlimit(10**6)

gear = {}
for i in range(1, 5):
    gear[i] = deque(input())

def check_right(n, d):
    if n > 4:
        return
    if gear[n-1][2] != gear[n][6]:
        gear[n].rotate(d)
        check_right(n+1, -d)

def check_left(n, d):
    if n < 1:
        return
    if gear[n+1][6] != gear[n][2]:
        gear[n].rotate(d)
        check_left(n-1, -d)

def show():
    for i in range(1, 5):
        print(i, ''.join(gear[i]))
    print('-----')

K = int(input())
for _ in range(K):
    n, d = map(int, input().split())
    gear[n].rotate(d)
    # 양옆 확인
    check_right(n+1, -d)
    check_left(n-1, -d)
    # show()

result = 0
point = [0, 1, 2, 4, 8]
for i in range(1, 5):
    if gear[i][0] == 1:  # S극
        result += point[i]
print(result)
