a = input()
b = input()
c = input()
d = input()
k = int(input("회전 횟수: "))

def f(s, way):
    if way == 1:
        return s[-1] + s[:-1]
    return s[1:] + s[-1]

for i in range(k):
    n, w = map(int, input().split())
    x = a[2] != b[6]
    y = b[2] != c[6]
    z = c[2] != d[6]
    if n == 1:
        a = f(a, w)
        if x:
            b = f(b, -w)
            if y:
                c = f(c, w)
                if z:
                    d = f(d, -w)
    elif n == 2:
        b = f(b, w)
        if x:
            a = f(a, -w)
        if y:
            c = f(c, -w)
            if z:
                d = f(d, w)

total = 0
for s, p in [(a, 1), (b, 2), (c, 4), (d, 8)]:
    if s[0] == 1:
        total += p
print(total)
