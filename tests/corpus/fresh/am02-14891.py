a = input()
b = input()
c = input()
d = input()
k = int(input())

def dol(s, x):
    if x == 1:
        return s[7] + s[0:7]   # 맨뒤를 앞으로
    else:
        return s[1:8] + s[0]

while k > 0:
    k = k - 1
    q = input().split()
    num = int(q[0])
    x = int(q[1])
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if num == 1:
        a = dol(a, x)
        if ab == True:
            b = dol(b, -x)
            if bc == True:
                c = dol(c, x)
                if cd == True:
                    d = dol(d, -x)
    if num == 2:
        b = dol(b, x)
        if ab == True:
            a = dol(a, -x)
        if bc == True:
            c = dol(c, -x)
            if cd == True:
                d = dol(d, -x)
    if num == 3:
        c = dol(c, x)
        # 스터디 끝나고 이어서
    if num == 4:
        d = dol(d, x)
    print(a, b, c, d)

jumsu = 0
if a[0] == 1: jumsu += 1
if b[0] == 1: jumsu += 2
if c[0] == 1: jumsu += 4
if d[0] == 1: jumsu += 8
print(jumsu)
