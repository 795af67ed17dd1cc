from collections import deque

t1 = deque(map(int, input()))
t2 = deque(map(int, input()))
t3 = deque(map(int, input()))
t4 = deque(map(int, input()))
K = int(input())
order = []
for _ in range(K):
    order.append(list(map(int, input().split())))

flag12 = False
flag23 = False
flag34 = False

# 맞닿은 극이 다르면 True
def check():
    global flag12, flag23, flag34
    flag12 = False
    flag23 = False
    flag34 = False
    if t1[2] != t2[6]:
        flag12 = True
    if t2[2] != t3[6]:
        flag23 = True
    if t3[2] != t4[6]:
        flag34 = True

for o in order:
    check()
    print(o, flag12, flag23, flag34)
    if o[0] == 1:
        t1.rotate(o[1])
        if flag12 and flag23 and flag34:
            t2.rotate(-o[1])
            t3.rotate(o[1])
            t4.rotate(-o[1])
        elif flag12 and flag23:
            t2.rotate(-o[1])
            t3.rotate(o[1])
        elif flag12:
            t2.rotate(-o[1])
    elif o[0] == 2:
        t2.rotate(o[1])
        if flag12:
            t1.rotate(-o[1])
        if flag23 and flag34:
            t3.rotate(-o[1])
            t4.rotate(o[1])
        elif flag23:
            t3.rotate(-o[1])
    elif o[0] == 3:
        pass
    else:
        pass
    print(t1)
    print(t2)
    print(t3)
    print(t4)

# 점수
