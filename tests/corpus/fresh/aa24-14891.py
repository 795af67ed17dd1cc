import sys
from collections import deque
sys.setrecursionlimit(10 ** 6)

'''
1. 돌릴 톱니 기준으로 오른쪽 쭉 확인
2. 왼쪽 쭉 확인
3. 점수 계산
'''

saw = [deque()]
for _ in range(4):
    saw.append(deque(list(sys.stdin.readline().rstrip())))
K = int(sys.stdin.readline())
visited = [False] * 5


def go_right(n, d):
    if n < 4:
        mine = saw[n][2]
        other = saw[n + 1][6]
        if mine != other:
            go_right(n + 1, -d)
    saw[n].rotate(d)


def go_left(n, d):
    if n > 1:
        mine = saw[n][6]
        other = saw[n - 1][2]
        if mine != other:
            go_left(n - 1, -d)
    saw[n].rotate(d)


# def go(n, d):
#     visited[n] = True
#     for nx in (n - 1, n + 1):
#         if 1 <= nx <= 4 and not visited[nx]:
#             go(nx, -d)


for _ in range(K):
    number, direction = map(int, sys.stdin.readline().split())
    go_right(number, direction)
    go_left(number, direction)

total = 0
for i in range(1, 5):
    top = saw[i][1]
    if top == '0':
        total += 0
    else:
        total += 2 ** (i - 1)
print(total)
