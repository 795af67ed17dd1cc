a = input()
b = input()
c = input()
d = input()

def turn(s, x):
    if x == 1:
        return s[-1] + s[:-1]
    else:
        return s[1:] + s[0]

k = int(input())
for i in range(k):
    n, x = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    # 경우의 수 다 나누기..
    if n == 1:
        a = turn(a, x)
        if ab:
            b = turn(b, -x)
            if bc:
                c = turn(c, x)
                if cd:
                    d = turn(d, -x)
    elif n == 2:
        b = turn(b, x)
        if ab:
            a = turn(a, -x)
        if bc:
            c = turn(c, -x)
            if cd:
                d = turn(d, -x)
    elif n == 3:
        pass

score = 0
if a[0] == 1: score += 1
if b[0] == 1: score += 2
if c[0] == 1: score += 4
if d[0] == 1: score += 8
print(score)
