# 백준 14891 톱니바퀴
from collections import deque
# import sys
# sys.stdin = open("input.txt", "r")

one = deque(map(int, input()))
two = deque(map(int, input()))
three = deque(map(int, input()))
four = deque(map(int, input()))
k = int(input())
cnt = 0

for _ in range(k):
    n, d = map(int, input().split())
    # 맞닿은 극이 다르면 True
    f12 = False
    f23 = False
    f34 = False
    if one[2] != two[6]:
        f12 = True
    if two[2] != three[6]:
        f23 = True
    if three[2] != four[6]:
        f34 = True

    if n == 1:
        one.rotate(d)
        if f12 == True:
            two.rotate(-d)
            if f23 == True:
                three.rotate(d)
                if f34 == True:
                    four.rotate(-d)
    elif n == 2:
        two.rotate(d)
        if f12 == True:
            one.rotate(-d)
        if f23 == True:
            three.rotate(-d)
            if f34 == True:
                four.rotate(d)
    elif n == 3:
        three.rotate(d)
        if f34 == True:
            four.rotate(-d)
        if f23 == True:
            two.rotate(-d)
            if f12 == True:
                one.rotate(-d)
    else:
        four.rotate(d)
        if f34 == True:
            three.rotate(-d)
            if f23 == True:
                two.rotate(d)
            if f12 == True:
                one.rotate(-d)
    cnt += 1
    # print(cnt, one, two, three, four)

ans = 0
if one[0] == 1:
    ans += 1
if two[0] == 1:
    ans += 2
if three[0] == 1:
    ans += 4
if four[0] == 1:
    ans += 6
print(ans)
