# 톱니바퀴 - 스터디 3주차
# N극 0, S극 1
# 1번의 [2] <-> 2번의 [6]
# 2번의 [2] <-> 3번의 [6]
# 3번의 [2] <-> 4번의 [6]

a = list(input())
b = list(input())
c = list(input())
d = list(input())
k = int(input())


def turn(x, way):
    y = ['0'] * 8
    if way == 1:
        for i in range(8):
            y[(i + 1) % 8] = x[i]
    else:
        for i in range(8):
            y[i - 1] = x[i]
    return y


def check(x, y):
    flag = 0
    # if x[2] == y[6]:
    #     flag = 1


for i in range(k):
    num, way = map(int, input().split())
    if num == 1:
        if a[2] != b[6]:
            if b[2] != c[6]:
                if c[2] != d[6]:
                    d = turn(d, -way)
                c = turn(c, way)
            b = turn(b, -way)
        a = turn(a, way)
    elif num == 2:
        b = turn(b, way)
        if a[2] != b[6]:
            a = turn(a, -way)
        if b[2] != c[6]:
            if c[2] != d[6]:
                d = turn(d, way)
            c = turn(c, -way)
    elif num == 3:
        c = turn(c, way)
    elif num == 4:
        pass
    print(a, b, c, d)

s = 0
s += int(a[0]) * 1
s += int(b[0]) * 2
s += int(c[0]) * 4
s += int(d[0]) * 8
print(s)
