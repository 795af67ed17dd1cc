import sys
from pprint import pprint


def rotate(lst, d):
    if d == 1:
        lst = lst[7:] + lst[:7]
    else:
        lst = lst[1:] + lst[:1]


def left(i, d):
    global depth
    depth += 1
    if i == 0:
        return
    if chain[i][6] != chain[i-1][2]:
        left(i-1, -d)
        right(i-1, -d)
        rotate(chain[i-1], -d)


def right(i, d):
    global depth
    depth += 1
    if i == 3:
        return
    if chain[i][2] != chain[i+1][6]:
        right(i+1, -d)
        left(i+1, -d)
        rotate(chain[i+1], -d)


def get_point():
    # 1번 S극이면 1점
    # 2번 S극이면 2점
    # 3번 S극이면 4점
    # 4번 S극이면 8점
    pass


# def simul(i, d):
#     tmp = [c[:] for c in chain]
#     for j in range(4):
#         if abs(i-j) == 1:
#             rotate(tmp[j], -d)
#         elif abs(i-j) == 2:
#             rotate(tmp[j], d)
#     return tmp

chain = []
for _ in range(4):
    chain.append(list(map(int, sys.stdin.readline().rstrip())))
K = int(sys.stdin.readline())
check = [False for _ in range(4)]

for k in range(K):
    i, d = map(int, sys.stdin.readline().split())
    i -= 1
    depth = 0
    left(i, d)
    right(i, d)
    rotate(chain[i], d)
    print('회전 후')
    pprint(chain, width=40)

print(get_point())
