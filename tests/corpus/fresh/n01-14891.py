# 백준 14891 톱니바퀴
# 경우의 수 다 나눠서 풀기
a = list(input())
b = list(input())
c = list(input())
e = list(input())
k = int(input())

def turn(x, d):
    if d == 1:  # 시계
        x.insert(0, x.pop())
    else:  # 반시계
        x.append(x.pop(0))

for i in range(k):
    n, d = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    ce = c[2] != e[6]
    if n == 1:
        turn(a, d)
        if ab == True:
            turn(b, -d)
            if bc == True:
                turn(c, d)
                if ce == True:
                    turn(e, -d)
    elif n == 2:
        turn(b, d)
        if ab == True:
            turn(a, -d)
        if bc == True:
            turn(c, -d)
            if ce == True:
                turn(e, d)
    elif n == 3:
        turn(c, d)
        if ce == True:
            turn(e, -d)
        if bc == True:
            turn(b, -d)
            if ab == True:
                turn(a, -d)
    elif n == 4:
        turn(e, d)
        if ce == True:
            turn(c, -d)
            if bc == True:
                turn(b, d)
                if ab == True:
                    turn(a, -d)
    # print(a, b, c, e)

# 점수계산
score = 0
if a[0] == '1':
    score = score + 1
if b[0] == '1':
    score = score + 2
if c[0] == '1':
    score = score + 4
if e[0] == '1':
    score = score + 8
print(score)
