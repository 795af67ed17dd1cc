# 일단 노가다로.. 나중에 리팩토링 하기
a = list(input())
b = list(input())
c = list(input())
d = list(input())

def turn(x, way):
    if way == 1:
        x.insert(0, x.pop())
    else:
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
                turn(c, -way)
                if cd:
                    turn(d, -way)
    elif num == 2:
        turn(b, way)
        if ab:
            turn(a, -way)
        if bc:
            turn(c, -way)
            if cd:
                turn(d, way)
    elif num == 3:
        turn(c, way)
    else:
        turn(d, way)

#print(a,b,c,d)
점수 = 0
if a[0] == 1: 점수 += 1
if b[0] == 1: 점수 += 2
if c[0] == 1: 점수 += 4
if d[0] == 1: 점수 += 8
print(점수)
