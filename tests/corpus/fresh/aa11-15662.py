# 톱니바퀴 (2)
# 14891 코드 가져와서 수정
from collections import deque


def left_check(idx, d):
    global moves
    if idx <= 0:
        return
    if wheels[idx][2] != wheels[idx + 1][6]:
        moves.append([idx, d])
        left_check(idx - 1, -d)
    else:
        return


def right_check(idx, d):
    global moves
    if idx > 3 or idx >= len(wheels):
        return
    if wheels[idx][6] != wheels[idx - 1][2]:
        moves.append([idx, d])
        right_check(idx + 1, -d)
    else:
        return


def print_wheel():
    for w in wheels:
        print(''.join(w))
    print()


T = int(input())
wheels = []
for i in range(T):
    q = deque()
    s = input()
    for j in range(8):
        q.append(s[j])
    wheels.append(q)

K = int(input())
for i in range(K):
    a, b = input().split()
    a = int(a) - 1
    b = int(b)
    moves = [[a, b]]
    left_check(a - 1, -b)
    right_check(a + 1, -b)
    for m in moves:
        if m[1] == 1:
            wheels[m[0]].appendleft(wheels[m[0]].pop())
        else:
            wheels[m[0]].append(wheels[m[0]].popleft())
    # print_wheel()

answer = 0
for i in range(T):
    if wheels[i][0] == '1':
        answer += 2 ** i
print(answer)
