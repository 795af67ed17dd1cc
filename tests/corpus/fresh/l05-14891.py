t1 = list(input())
t2 = list(input())
t3 = list(input())
t4 = list(input())
k = int(input())

def cw(t):  #시계
    t.insert(0, t.pop())
def ccw(t): #반시계
    t.append(t.pop(0))
def rot(t, d):
    if d == 1: cw(t)
    else: ccw(t)

for i in range(k):
    n, d = map(int, input().split())
    a = t1[2] != t2[6]
    b = t2[2] != t3[6]
    c = t3[2] != t4[6]
    if n == 1:
        rot(t1, d)
        if a:
            rot(t2, -d)
            if b:
                rot(t3, d)
                if c:
                    rot(t4, -d)
    elif n == 2:
        rot(t2, d)
        if a:
            rot(t1, -d)
        elif b:
            rot(t3, -d)
            if c:
                rot(t4, d)
    elif n == 3:
        rot(t3, d)
        if c:
            rot(t4, -d)
        # 저녁먹고 이어서
    else:
        pass
    print(t1, t2, t3, t4)

score = 0
if t1[0] == 1: score += 1
if t2[0] == 1: score += 2
if t3[0] == 1: score += 4
if t4[0] == 1: score += 8
print(score)
