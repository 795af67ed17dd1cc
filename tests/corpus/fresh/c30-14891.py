# 2회독 / 구현, 시뮬레이션
# import sys
# sys.stdin = open("input.txt")
from collections import deque

LEFT, RIGHT = 7, 2  # 9시, 3시
SCORE = [1, 2, 4, 6]

def get_rotations(gears, start, clock):
    res = [(start, clock)]
    for step in (-1, 1):
        c = clock
        i = start + step
        while 0 <= i < 4:
            c = -c
            if step == 1:
                same = gears[i-1][RIGHT] == gears[i][LEFT]
            else:
                same = gears[i][RIGHT] == gears[i+1][LEFT]
            if not same:  # 극이 다르면 회전
                res.append((i, c))
            i += step
    return res

def main():
    gears = []
    for _ in range(4):
        gears.append(deque(input()))
    k = int(input())
    for _ in range(k):
        start, clock = [int(x) for x in input().split()]
        for i, c in get_rotations(gears, start-1, clock):
            if c > 0:
                gears[i].appendleft(gears[i].pop())
            else:
                gears[i].append(gears[i].popleft())
    print(sum(sc for g, sc in zip(gears, SCORE) if g[0] == "1"))

main()
