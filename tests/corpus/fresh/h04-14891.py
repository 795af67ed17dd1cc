a = input()
b = input()
c = input()
d = input()

def rot(s, w):
    if w == 1:
        return s[7] + s[:7]
    return s[1:] + s[0]

k = int(input())
for i in range(k):
    n, w = map(int, input().split())
    # 돌리기 전에 미리 확인
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if n == 1:
        a = rot(a, w)
        if ab:
            b = rot(b, -w)
            if bc:
                c = rot(c, w)
                if cd:
                    d = rot(d, -w)
    elif n == 2:
        b = rot(b, w)
        if ab:
            a = rot(a, -w)
        if bc:
            c = rot(c, -w)
            if cd:
                d = rot(d, w)
    elif n == 3:
        c = rot(c, w)
        if cd:
            d = rot(d, -w)
        if bc:
            b = rot(b, -w)
            if ab:
                a = rot(a, -w)
    else:
        d = rot(d, w)
        if cd:
            c = rot(c, -w)
            if bc:
                b = rot(b, w)
                if ab:
                    a = rot(a, -w)
    #print(a,b,c,d)

print(int(d[0] + c[0] + b[0] + a[0], 2))
