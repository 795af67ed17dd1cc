from collections import deque

a = deque(input())
b = deque(input())
c = deque(input())
d = deque(input())
k = int(input())
for _ in range(k):
    n, r = map(int, input().split())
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
                a.rotate(r)
    else:
        d.rotate(r)
        if cd:
            c.rotate(-r)
            if bc:
                b.rotate(r)
                if ab:
                    a.rotate(-r)
ans = 0
if a[0] == '1':
    ans += 1
if b[0] == '1':
    ans += 2
if c[0] == '1':
    ans += 4
if d[0] == '1':
    ans += 8
print(ans)
