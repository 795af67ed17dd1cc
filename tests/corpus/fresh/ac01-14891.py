# 백준 14891 톱니바퀴 (골드5)
# 스터디 3주차 - 구현
from collections import deque
import sys
# sys.stdin = open("input.txt", "r")

topni = []
for i in range(4):
    a = input()
    imsi = deque()
    for j in range(8):
        imsi.append(int(a[j]))
    topni.append(imsi)
# print(topni)

k = int(input())
order_list = []
for i in range(k):
    a, b = map(int, input().split())
    order_list.append([a, b])

# def dolrigi(x, d):
#     if d == 1:
#         x = x[7] + x[0:7]
#     else:
#         x = x[1:] + x[0]

for order in order_list:
    bunho = order[0] - 1
    bang = order[1]
    topni[bunho].rotate(bang)

    # 오른쪽 애들
    now = bunho
    now_bang = bang
    while now < 3:
        if topni[now][2] != topni[now + 1][6]:
            now_bang = now_bang * -1
            topni[now + 1].rotate(now_bang)
            now = now + 1
        else:
            break

    # 왼쪽 애들
    now = bunho
    now_bang = bang
    while now > 0:
        if topni[now][6] != topni[now - 1][2]:
            now_bang = now_bang * -1
            topni[now - 1].rotate(now_bang)
            now = now - 1
        else:
            break
    # for t in topni:
    #     print(t)
    # print('------')

jumsu = 0
if topni[0][0] == 1:
    jumsu = jumsu + 1
if topni[1][0] == 1:
    jumsu = jumsu + 2
if topni[2][0] == 1:
    jumsu = jumsu + 4
if topni[3][0] == 1:
    jumsu = jumsu + 8
print(jumsu)
