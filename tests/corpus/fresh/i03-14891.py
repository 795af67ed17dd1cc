a = list(input())
b = list(input())
c = list(input())
d = list(input())
k = int(input())

def turn(x, way):
    if way == 1:
        return [x[7]] + x[:7]
    return x[1:] + [x[0]]

# 그냥 경우 다 나눠보자
for i in range(k):
    n, w = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    print(ab, bc, cd)
    if n == 1:
        a = turn(a, w)
        if ab:
            b = turn(b, -w)
            if bc:
                c = turn(c, w)
                if cd:
                    d = turn(d, -w)
    elif n == 2:
        b = turn(b, w)
        if ab:
            a = turn(a, -w)
        if bc:
            c = turn(c, -w)
    elif n == 3:
        c = turn(c, w)
        # 양쪽 다 해야됨
    else:
        pass
    print(a, b, c, d)

score = 0
if a[0] == 1: score += 1
if b[0] == 1: score += 2
if c[0] == 1: score += 4
if d[0] == 1: score += 8
print(score)
