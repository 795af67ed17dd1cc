from collections import deque

A = deque(input())
B = deque(input())
C = deque(input())
D = deque(input())
K = int(input())

# 회전 여부 먼저 저장하고 나중에 돌리기


def show():
    print('A', A)
    print('B', B)
    print('C', C)
    print('D', D)
    print('ㅡㅡㅡㅡㅡㅡㅡㅡㅡㅡ')


def spin(q, how):
    if how == 'R':
        q.appendleft(q.pop())
    elif how == 'L':
        q.append(q.popleft())


for i in range(K):
    num, d = map(int, input().split())
    a = b = c = e = 'X'
    if d == 1:
        me = 'R'
        you = 'L'
    else:
        me = 'L'
        you = 'R'

    if num == 1:
        a = me
        if A[2] != B[6]:
            b = you
            if B[2] != C[6]:
                c = me
                if C[2] != D[6]:
                    e = you
    elif num == 2:
        b = me
        if A[2] != B[6]:
            a == you
        if B[2] != C[6]:
            c = you
            if C[2] != D[6]:
                e = me
    elif num == 3:
        # 2번이랑 비슷하게

    spin(A, a)
    spin(B, b)
    spin(C, c)
    spin(D, e)
    show()

point = 0
