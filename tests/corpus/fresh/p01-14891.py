# 백준 14891 톱니바퀴
# 경우의 수 4개밖에 없으니까 그냥 다 나눔
t1 = list(input())
t2 = list(input())
t3 = list(input())
t4 = list(input())
k = int(input())

def dol(t, d):
    if d == 1: # 시계
        x = t.pop()
        t.insert(0, x)
    else: # 반시계
        x = t.pop(0)
        t.append(x)

for i in range(k):
    n, d = map(int, input().split())
    # 돌리기 전에 극 다른지 저장
    a = t1[2] != t2[6]
    b = t2[2] != t3[6]
    c = t3[2] != t4[6]
    #print(a,b,c)
    if n == 1:
        dol(t1, d)
        if a:
            dol(t2, -d)
            if b:
                dol(t3, d)
                if c:
                    dol(t4, -d)
    elif n == 2:
        dol(t2, d)
        if a:
            dol(t1, -d)
        if b:
            dol(t3, -d)
            if c:
                dol(t4, d)
    elif n == 3:
        dol(t3, d)
        if c:
            dol(t4, -d)
        if b:
            dol(t2, -d)
            if a:
                dol(t1, -d)
    elif n == 4:
        dol(t4, d)
        if c:
            dol(t3, -d)
            if b:
                dol(t2, d)
                if a:
                    dol(t1, -d)
    #print(t1)
    #print(t2)
    #print(t3)
    #print(t4)

score = 0
if t1[0] == '1':
    score = score + 1
if t2[0] == '1':
    score = score + 2
if t3[0] == '1':
    score = score + 4
if t4[0] == '1':
    score = score + 8
print(score)
