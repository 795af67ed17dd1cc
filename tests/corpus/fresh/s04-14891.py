# 톱니바퀴 골드5
a = input()
b = input()
c = input()
d = input()
n = int(input())

def 시계(s):
    return s[7] + s[:7]
def 반시계(s):
    return s[1:] + s[0]
def 회전(s, w):
    if w == 1:
        return 시계(s)
    else:
        return 반시계(s)

for i in range(n):
    num, w = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if num == 1:
        a = 회전(a, w)
        if ab:
            b = 회전(b, -w)
            if bc:
                c = 회전(c, w)
                if cd:
                    d = 회전(d, -w)
    elif num == 2:
        b = 회전(b, w)
        if ab:
            a = 회전(a, -w)
        elif bc:
            c = 회전(c, -w)
            if cd:
                d = 회전(d, w)
    elif num == 3:
        회전(c, w)
        if cd:
            d = 회전(d, -w)
        if bc:
            b = 회전(b, -w)
    else:
        d = 회전(d, w)
        # 여기도 위에처럼
    print(a, b, c, d)

print(int(a[0]) + int(b[0])*2 + int(c[0])*4 + int(d[0])*8)
