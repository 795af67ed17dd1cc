from collections import deque

# 톱니 상태 입력
state = []
for i in range(4):
    state.append(deque(map(int, input().split())))

k = int(input())  # 회전 횟수


def compare():
    c = []
    for i in range(3):
        if state[i][2] == state[i + 1][6]:
            c.append(0)
        else:
            c.append(1)
    return c


def table(n, c):
    # 1이면 같은 방향, -1이면 반대, 0이면 그대로
    if n == 1:
        return [1, -c[0], c[0] * c[1], -c[0] * c[1] * c[2]]
    elif n == 2:
        return [-c[0], 1, -c[1], c[1] * c[2]]
    else if n == 3:
        return [c[0] * c[1], -c[1], 1, -c[2]]
    else:
        return [-c[0] * c[1] * c[2], c[1] * c[2], -c[2], 1]


def show():
    for s in state:
        print(list(s))


for _ in range(k):
    n, d = map(int, input().split())
    c = compare()
    tb = table(n, c)
    for i in range(4):
        if tb[i] == 0:
            continue
        state[i] = state[i].rotate(tb[i] * d)
    # show()

answer = 0
if state[0][0] == 1: answer = answer + 1
if state[1][0] == 1: answer = answer + 2
if state[2][0] == 1: answer = answer + 4
if state[3][0] == 1: answer = answer + 8

print(answer)
