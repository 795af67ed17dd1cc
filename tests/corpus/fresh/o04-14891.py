a = list(input())
b = list(input())
c = list(input())
d = list(input())
k = int(input())

def dolligi(t, bang):
    if bang == 1: #시계
        t = [t[7]] + t[0:7]
    else: #반시계
        t = t[1:8] + [t[0]]

for i in range(k):
    n, bang = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    #경우의수 다 나누기..
    if n == 1:
        dolligi(a, bang)
        if ab:
            dolligi(b, -bang)
            if bc:
                dolligi(c, bang)
                if cd:
                    dolligi(d, -bang)
    elif n == 2:
        dolligi(b, bang)
        if ab:
            dolligi(a, -bang)
        if bc:
            dolligi(c, -bang)
            if cd:
                dolligi(d, bang)
    elif n == 3:
        dolligi(c, bang)
        if cd:
            dolligi(d, -bang)
        if bc:
            dolligi(b, -bang)
        if ab:
            dolligi(a, bang)
    else:
        dolligi(d, bang)
        if cd:
            dolligi(c, -bang)
            if bc:
                dolligi(b, bang)
                if ab:
                    dolligi(a, -bang)

jumsu = 0
w = 1
for t in (a, b, c, d):
    if t[0] == 1:
        jumsu += w
    w *= 2
print(jumsu)
#왜 계속 0나옴??
