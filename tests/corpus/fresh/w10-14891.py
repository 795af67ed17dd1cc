from collections import deque

# 톱니바퀴
# 맞닿은 극이 다르면 반대로 회전
# 같으면 회전 x

topni = []
for i in range(4):
    topni.append(deque(list(map(int, input()))))
k = int(input())

"""
for i in range(k):
    n, way = map(int, input().split())
    topni[n-1].rotate(way)
    for j in range(3):
        if topni[j][2] != topni[j+1][6]:
            topni[j+1].rotate(-way)
    print(topni)
"""


def get_side():
    side = []
    for i in range(4):
        l = topni[i][6]
        r = topni[i][2]
        side.append([l, r])
    return side


def cal():
    hap = 0
    jumsu = [1, 2, 4, 8]
    for i in range(4):
        hap += topni[i][0] * jumsu[i]
    return hap


for i in range(k):
    n, way = map(int, input().split())
    n -= 1
    side = get_side()
    first = way
    moved = 1
    topni[n].rotate(way)

    # 오른쪽
    now = n
    while now < 3:
        if side[now][1] != side[now+1][0]:
            way = way * -1
            topni[now+1].rotate(way)
            moved += 1
        now += 1

    # 왼쪽
    now = n
    while now > 0:
        if side[now][0] != side[now-1][1]:
            way = way * -1
            topni[now-1].rotate(way)
            moved += 1
        else:
            break
        now -= 1
    # print(moved, topni)

print(cal())
