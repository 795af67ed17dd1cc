a = list(input())
b = list(input())
c = list(input())
d = list(input())

def dol(x, way):
    if way == 1: #시계
        x.insert(0, x.pop())
    else: #반시계
        x.append(x.pop(0))

n = int(input())
for i in range(n):
    p, q = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]

    if p == 1:
        dol(a, q)
        if ab:
            dol(b, -q)
            if bc:
                dol(c, q)
                if cd:
                    dol(d, -q)
    elif p == 2:
        dol(b, q)
        if ab:
            dol(a, -q)
        elif bc:
            dol(c, -q)
            if cd:
                dol(d, q)
    elif p == 3:
        dol(c, q)
        if cd:
            dol(d, -q)
        if bc:
            dol(b, -q)
        if ab:
            dol(a, q)
    else:
        dol(d, q)
        if cd:
            dol(c, -q)

# 노가다.. 더 좋은 방법 스터디때 물어보기
jumsu = 0
if a[0] == '1': jumsu += 1
if b[0] == '1': jumsu += 2
if c[0] == '1': jumsu += 4
if d[0] == '1': jumsu += 8
print(jumsu)
