a = list(input())
b = list(input())
c = list(input())
d = list(input())
n = int(input())

def turn(x, way):
    if way == 1: #시계
        x = [x[7]] + x[0:7]
    else: #반시계
        x = x[1:8] + [x[0]]
    return x

for i in range(n):
    num, way = input().split()
    num = int(num)
    if num == 1:
        if a[2] != b[6]:
            if b[2] != c[6]:
                if c[2] != d[6]:
                    d = turn(d, way*-1)
                c = turn(c, way)
            b = turn(b, way*-1)
        a = turn(a, way)
    elif num == 2:
        if a[2] != b[6]:
            a = turn(a, way*-1)
        if b[2] != c[6]:
            c = turn(c, way*-1)
            if c[2] != d[6]:
                d = turn(d, way)
        b = turn(b, way)
    elif num == 3:
        if c[2] != d[6]:
            d = turn(d, way*-1)
        c = turn(c, way)
    elif num == 4:
        # 밥먹고 와서
        pass
    #print(a,b,c,d)

print(int(a[0]) + int(b[0])*2 + int(c[0])*4 + int(d[0])*8)
