# day 23 구현
# 1) 입력 2) 돌릴지 판단 3) 돌리기 4) 점수
from collections import deque

def check_right(i, d, lst):
    if i == 3:
        return
    if chain[i][2] != chain[i + 1][6]:
        lst.append([i + 1, d])
        check_right(i + 1, d, lst)

def check_left(i, d, lst):
    # if i == 0:
    #     return
    return

def get_score():
    s = 0
    for i in range(4):
        if chain[i][0]:
            s += 2 ** i
    return s

chain = [deque(int(c) for c in input()) for _ in range(4)]
for _ in range(int(input())):
    i, d = input().split()
    lst = [[i - 1, d]]
    check_right(i - 1, d, lst)
    check_left(i - 1, d, lst)
    for x in lst:
        chain[x[0]].rotate(x[1])

get_score()
