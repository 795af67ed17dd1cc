import sys
from collections import deque
input = sys.stdin.readline

a = deque(map(int, input().rstrip()))
b = deque(map(int, input().rstrip()))
c = deque(map(int, input().rstrip()))
d = deque(map(int, input().rstrip()))
k = int(input())

for _ in range(k):
    n, r = map(int, input().split())
    # 돌리기 전에 미리 확인
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if n == 1:
        a.rotate(r)
        if ab:
            b.rotate(-r)
            if bc:
                c.rotate(r)
                if cd:
                    d.rotate(-r)
    elif n == 2:
        b.rotate(r)
        if ab:
            a.rotate(-r)
        if bc:
            c.rotate(-r)
            if cd:
                d.rotate(r)
    elif n == 3:
        c.rotate(r)
        if cd:
            d.rotate(-r)
        if bc:
            b.rotate(-r)
            if ab:
                a.rotate(-r)
    else:
        d.rotate(r)
        if cd:
            c.rotate(-r)
            if bc:
                b.rotate(r)
                if ab:
                    a.rotate(-r)
    # print(a, b, c, d, sep='\n')

print(a[0] + b[0]*2 + c[0]*4 + d[0]*8)
