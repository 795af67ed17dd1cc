# 기업 코테 대비 1시간 재고 풀기
a = input()
b = input()
c = input()
d = input()

def turn(s, v):
    if v == 1:  # 시계
        return s[-1] + s[:-1]
    return s[:-1] + s[0]

k = int(input())
while k:
    k -= 1
    num, v = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    print(ab, bc, cd)
    if num == 1:
        a = turn(a, v)
        if ab:
            b = turn(b, -v)
            if bc:
                c = turn(c, v)
                if cd:
                    d = turn(d, -v)
    elif num == 2:
        b = turn(b, v)
        if ab:
            a = turn(a, -v)
        if bc:
            c = turn(c, -v)
        if cd:
            d = turn(d, v)
    elif num == 3:
        pass

print(int(d[0] + c[0] + b[0] + a[0], 2))
