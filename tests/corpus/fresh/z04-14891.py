# 백준 14891 톱니바퀴
a = list(input())
b = list(input())
c = list(input())
d = list(input())

def turn(x, way):
    if way == 1:  # 시계
        x.insert(0, x.pop())
    else:  # 반시계
        x.append(x.pop(0))

K = int(input())
for i in range(K):
    num, way = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if num == 1:
        turn(a, way)
        if ab:
            turn(b, -way)
            if bc:
                turn(c, way)
                if cd:
                    turn(d, -way)
    elif num == 2:
        turn(b, way)
        if ab:
            turn(a, -way)
        if bc:
            turn(c, -way)
            if cd:
                turn(d, -way)
    elif num == 3:
        turn(c, way)
        if bc:
            turn(b, -way)
            if ab:
                turn(a, way)
        elif cd:
            turn(d, -way)
    else:
        turn(d, way)
        if cd:
            turn(c, -way)
            if bc:
                turn(b, way)
                if ab:
                    turn(a, -way)
    # print(a, b, c, d)

print(int(a[0]) + int(b[0])*2 + int(c[0])*3 + int(d[0])*8)
