a = list(input())
b = list(input())
c = list(input())
d = list(input())
n = int(input())

def ro(x, way):
    if way == 1:
        x.insert(0, x.pop())
    else:
        x.append(x.pop(0))

for i in range(n):
    num, way = map(int, input().split())
    # 맞닿은 부분 미리 저장
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if num == 1:
        ro(a, way)
        if ab:
            ro(b, -way)
            if bc:
                ro(c, way)
                if cd:
                    ro(d, -way)
    if num == 2:
        ro(b, way)
        if ab:
            ro(a, -way)
        if bc:
            ro(c, -way)
            if cd:
                ro(d, -way)
    if num == 3:
        ro(c, way)
        if cd:
            ro(d, -way)
        if bc:
            ro(b, -way)
        if ab:
            ro(a, way)
    if num == 4:
        ro(d, way)
        if cd:
            ro(c, -way)
            if bc:
                ro(b, way)
                if cd:
                    ro(a, -way)

#print(a,b,c,d)
jumsu = 0
if a[0] == '1':
    jumsu += 1
elif b[0] == '1':
    jumsu += 2
elif c[0] == '1':
    jumsu += 4
elif d[0] == '1':
    jumsu += 8
print(jumsu)
