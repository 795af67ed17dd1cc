# 백준 14891 톱니바퀴
# N극 0 S극 1
# 1 시계 -1 반시계

a = list(input())
b = list(input())
c = list(input())
e = list(input())
k = int(input())
cnt = 0


def turn(x, d):
    if d == 1:
        t = x[7]
        for i in range(7, 0, -1):
            x[i] = x[i-1]
        x[0] = t
    else:
        t = x[0]
        for i in range(7):
            x[i] = x[i+1]
        x[7] = t


# def turn(x, d):
#     if d == 1:
#         x = x[-1] + x[:7]
#     else:
#         x = x[1:] + x[0]

for _ in range(k):
    n, d = map(int, input().split())
    ab = False
    bc = False
    ce = False
    if a[2] != b[6]:
        ab = True
    if b[2] != c[6]:
        bc = True
    if c[2] != e[6]:
        ce = True
    # print(ab, bc, ce)

    if n == 1:
        turn(a, d)
        if ab:
            turn(b, -d)
            if bc:
                turn(c, d)
                if ce:
                    turn(e, -d)
    elif n == 2:
        turn(b, d)
        if ab:
            turn(a, -d)
        if bc:
            turn(c, -d)
            if ce:
                turn(e, d)
    elif n == 3:
        turn(c, d)
        if ce:
            turn(e, -d)
        if bc:
            turn(b, -d)
            if ab:
                turn(a, -d)
    elif n == 4:
        turn(e, d)
        if ce:
            turn(c, -d)
            if bc:
                turn(b, d)
                if ab:
                    turn(a, -d)
    cnt += 1
    # print(a)
    # print(b)
    # print(c)
    # print(e)
    # print('-----------')

score = 0
if a[0] == '1':
    score += 1
if b[0] == '1':
    score += 2
if c[0] == '1':
    score += 4
if e[0] == '1':
    score += 8
print(score)
