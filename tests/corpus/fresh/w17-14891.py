from collections import deque

q1 = deque(map(int, input()))
q2 = deque(map(int, input()))
q3 = deque(map(int, input()))
q4 = deque(map(int, input()))
qs = [q1, q2, q3, q4]
K = int(input())

link = [False, False, False]


def set_link():
    if q1[2] != q2[6]:
        link[0] = True
    if q2[2] != q3[6]:
        link[1] = True
    if q3[2] != q4[6]:
        link[2] = True


def play(n, d):
    plan = [0, 0, 0, 0]
    plan[n] = d
    for i in range(n+1, 4):
        if link[i-1] == True:
            plan[i] = plan[i-1] * (-1)
    for i in range(n-1, -1, -1):
        if link[i] == True:
            plan[i] = plan[i+1] * (-1)
    # print("plan", plan)
    for i in range(4):
        qs[i].rotate(plan[i])


'''
def play(n, d):
    if n == 0:
        q1.rotate(d)
        if link[0]:
            play(1, -d)
    elif n == 1:
        q2.rotate(d)
        if link[0]:
            play(0, -d)
        if link[1]:
            play(2, -d)
'''

while K > 0:
    n, d = map(int, input().split())
    set_link()
    play(n-1, d)
    K -= 1

res = 0
if q1[0] == 0:
    res += 0
else:
    res += 1
if q2[0] == 0:
    res += 0
else:
    res += 2
if q3[0] == 0:
    res += 0
else:
    res += 4
if q4[0] == 0:
    res += 0
else:
    res += 6
print(res)
