# 15662 톱니바퀴2
# 14891 풀었던거 가져옴
import sys
from collections import deque
input = sys.stdin.readline


def go_left(idx, d):
    if idx < 0:
        return
    if gear[idx][2] == gear[idx+1][6]:
        return
    go_left(idx-1, -d)
    gear[idx].rotate(d)


def go_right(idx, d):
    if idx > 3:
        return
    if gear[idx][6] == gear[idx-1][2]:
        return
    go_right(idx+1, -d)
    gear[idx].rotate(d)


def get_score():
    s = 0
    for i in range(4):
        if gear[i][0] == 1:
            s += 2 ** i
    return s


def debug():
    for g in gear:
        print(*g)
    print('*' * 20)


T = int(input())
gear = []
for _ in range(T):
    line = input().rstrip()
    gear.append(deque(map(int, line)))

K = int(input())
same = [False] * T
for _ in range(K):
    a, b = map(int, input().split())
    a = a - 1
    # for i in range(T-1):
    #     if gear[i][2] == gear[i+1][6]:
    #         same[i] = True
    #     else:
    #         same[i] = False
    go_left(a-1, -b)
    go_right(a+1, -b)
    gear[a].rotate(b)
    # debug()

# print(get_score())
count = 0
for i in range(1, T):
    if gear[i][0] == 1:
        count += 1
print(count)
