import sys
from collections import deque
input = sys.stdin.readline


def left(idx, d):
    # 범위 밖이면 끝
    if idx < 1:
        return
    if wheel[idx][2] != wheel[idx+1][6]:
        left(idx-1, -d)
        wheel[idx].rotate(d)


def right(idx, d):
    if idx > T:
        return
    if wheel[idx][6] != wheel[idx-1][2]:
        right(idx+1, -d)
        wheel[idx].rotate(d)


def solution():
    K = int(input())
    for _ in range(K):
        idx, d = map(int, input().split())
        left(idx-1, -d)
        right(idx+1, -d)
        wheel[idx].rotate(d)

    cnt = 0
    for key in wheel:
        if wheel[key][0] == 1:  # S극
            cnt += 1
    return cnt


T = int(input())
wheel = {}
for t in range(1, T+1):
    wheel[t] = deque(list(map(int, input().rstrip())))
print(solution())
