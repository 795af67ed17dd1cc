from collections import deque

def check_left(n, d):
    if n < 0:
        return
    if gear[n][2] != gear[n+1][6]:
        check_left(n-1, -d)
        gear[n].rotate(d)

def check_right(n, d):
    if n > 3:
        return
    if gear[n-1][2] != gear[n][6]:
        gear[n].rotate(d)
        check_right(n+1, -d)

gear = [deque(map(int, input())) for _ in range(4)]
k = int(input())

for _ in range(k):
    n, d = map(int, input().split())
    n -= 1
    check_left(n-1, -d)
    check_right(n+1, -d)
    gear[n].rotate(d)

ans = 0
for i in range(4):
    ans += gear[i][0] * (2**i)
print(ans)
