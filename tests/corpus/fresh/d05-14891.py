a = list(input())
b = list(input())
c = list(input())
d = list(input())
n = int(input())

def turn(x, y):
    if y == 1:
        x.insert(0, x.pop())
    else:
        x.append(x.pop(0))

for i in range(n):
    p, q = map(int, input().split())
    if p == 1:
        turn(a, q)
        if a[2] != b[6]:
            turn(b, -q)
            if b[2] != c[6]:
                turn(c, q)
                if c[2] != d[6]:
                    turn(d, -q)
    elif p == 2:
        turn(b, q)
        if a[2] != b[6]:
            turn(a, -q)
        if b[2] != c[6]:
            turn(c, -q)
    elif p == 3:
        turn(c, q)
        # 여기도 위에처럼... 너무 길어지는데 다른 방법 없나
    else:
        turn(d, q)
    print(a, b, c, d)

hap = 0
if a[0] == 1: hap += 1
if b[0] == 1: hap += 2
if c[0] == 1: hap += 4
if d[0] == 1: hap += 8
print(hap)
