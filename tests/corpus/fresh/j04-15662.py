# 톱니바퀴 (2)
import sys
# sys.stdin = open("input.txt")

def clock(li):
    last = li.pop()
    li.insert(0, last)

def anti(li):
    first = li.pop(0)
    li.append(first)

T = int(input())
wheel = []
for i in range(T):
    wheel.append(list(input()))
K = int(input())
order = [list(map(int, input().split())) for _ in range(K)]

for num, way in order:
    num -= 1
    todo = {num: way}
    # 왼쪽
    w = way
    for i in range(num-1, 0, -1):
        if wheel[i][2] == wheel[i+1][6]:
            break
        w = -w
        todo[i] = w
    # 오른쪽
    w = way
    for i in range(num+1, T):
        if wheel[i][6] == wheel[i-1][2]:
            continue
        w = -w
        todo[i] = w
    #print(todo)
    for key in todo:
        if todo[key] == 1:
            clock(wheel[key])
        else:
            anti(wheel[key])

cnt = 0
for x in wheel:
    if x[0] == '1':
        cnt += 1
print(cnt)
