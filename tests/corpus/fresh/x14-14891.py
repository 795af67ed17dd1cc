import sys
from collections import deque
sys.setrecursionlimit(10**6)

LEFT, RIGHT = 6, 2


def read():
    return sys.stdin.readline().rstrip()


def simulate(gears, cur, direction, visited=[]):
    """cur번 톱니를 direction으로 회전"""
    visited.append(cur)
    l_pole, r_pole = gears[cur][LEFT], gears[cur][RIGHT]
    gears[cur].rotate(direction)

    if cur > 0 and cur - 1 not in visited:
        if gears[cur - 1][RIGHT] != l_pole:
            simulate(gears, cur - 1, -direction, visited)
    if cur < 3 and cur + 1 not in visited:
        if gears[cur + 1][LEFT] != r_pole:
            simulate(gears, cur + 1, -direction, visited)


def get_score(gears):
    # return int(''.join(g[0] for g in gears), 2)
    return sum(p for g, p in zip(gears, (1, 2, 4, 8)) if g[0] == '1')


def main():
    gears = [deque(read()) for _ in range(4)]
    for _ in range(int(read())):
        no, direction = map(int, read().split())
        simulate(gears, no - 1, direction)
    print(get_score(gears))


if __name__ == '__main__':
    main()
