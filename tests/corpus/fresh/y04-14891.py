# 3주차 과제 - 톱니바퀴
t1 = list(input())
t2 = list(input())
t3 = list(input())
t4 = list(input())
k = int(input())

def turn(t, bang):
    if bang == 1:
        t.insert(0, t.pop())
    else:
        t.append(t.pop(0))

order = []
for i in range(k):
    order.append(list(map(int, input().split())))

for o in order:
    num = o[0]
    bang = o[1]
    if num == 1:
        turn(t1, bang)
        if t1[2] != t2[6]:
            turn(t2, -bang)
            if t2[2] != t3[6]:
                turn(t3, bang)
                if t3[2] != t4[6]:
                    turn(t4, -bang)
    elif num == 2:
        turn(t2, bang)
        if t1[2] != t2[6]:
            turn(t1, -bang)
        if t2[2] != t3[6]:
            turn(t3, -bang)
            if t3[2] != t4[6]:
                turn(t4, bang)
    elif num == 3:
        # TODO
        pass
    else:
        pass

jumsu = 0
x = 1
for t in [t1, t2, t3, t4]:
    if t[0] == 1:
        jumsu = jumsu + x
    x = x * 2
print(jumsu)
