# 14891 톱니바퀴 (골5)
# N극 0 S극 1
a = list(input())
b = list(input())
c = list(input())
d = list(input())
k = int(input())

def dol(t, bang):
    if bang == 1:   #시계
        x = t.pop()
        t.insert(0, x)
    else:   #반시계
        x = t.pop(0)
        t.append(x)

for i in range(k):
    num, bang = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    #print(ab,bc,cd)

    if num == 1:
        dol(a, bang)
        if ab:
            dol(b, -bang)
            if bc:
                dol(c, bang)
                if cd:
                    dol(d, -bang)
    elif num == 2:
        dol(b, bang)
        if ab:
            dol(a, -bang)
        if bc:
            dol(c, -bang)
            if cd:
                dol(d, bang)
    elif num == 3:
        dol(c, bang)
        if cd:
            dol(d, -bang)
        if bc:
            dol(b, -bang)
            if ab:
                dol(a, bang)
    elif num == 4:
        dol(d, bang)
        if cd:
            dol(c, -bang)
            if bc:
                dol(b, bang)
                if ab:
                    dol(a, bang)

jumsu = 0
if a[0] == '1': jumsu += 1
if b[0] == '1': jumsu += 2
if c[0] == '1': jumsu += 4
if d[0] == '1': jumsu += 8
print(jumsu)
