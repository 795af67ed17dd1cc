a = list(input())
b = list(input())
c = list(input())
d = list(input())
n = int(input())

def turn(x, way):
    if way == 1:
        x.insert(0, x.pop())
    else:
        x.append(x.pop(0))

for i in range(n):
    num, way = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if num == 1:
        turn(a, way)
        if ab:
            turn(b, -way)
        elif bc:
            turn(c, way)
        elif cd:
            turn(d, -way)
    elif num == 2:
        turn(b, way)
        if ab:
            turn(a, -way)
        if bc:
            turn(c, -way)
            if cd:
                turn(d, way)
    # 3번 4번은 내일 하자
    print(a, b, c, d)

score = 0
if a[0] == 1: score += 1
if b[0] == 1: score += 2
if c[0] == 1: score += 4
if d[0] == 1: score += 8
print(score)
