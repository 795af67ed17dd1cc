a = list(input())
b = list(input())
c = list(input())
d = list(input())

def rot(x, r):
    x[:] = x[-r:] + x[:-r]

# 그냥 노가다로 간다...
for _ in range(int(input())):
    n, r = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    print(ab, bc, cd)
    if n == 1:
        rot(a, r)
        if ab:
            rot(b, -r)
            if bc:
                rot(c, r)
                if cd:
                    rot(d, -r)
    elif n == 2:
        rot(b, r)
        if ab:
            rot(a, -r)
        elif bc:
            rot(c, -r)
            if cd:
                rot(d, r)
    elif n == 3:
        rot(c, r)
        if cd:
            rot(d, -r)
        if bc:
            rot(b, -r)
            if ab:
                rot(a, -r)
    else:
        rot(d, r)

print(int(a[0]) + int(b[0])*2 + int(c[0])*4 + int(d[0])*8)
