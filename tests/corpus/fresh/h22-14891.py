from collections import deque
from dataclasses import dataclass

LEFT, RIGHT, TOP = 6, 2, 0


@dataclass
class Command:
    target: int
    direction: int


def read_gears():
    return {no: deque(input().strip()) for no in (1, 2, 3, 4)}


def read_commands():
    n = int(input())
    return [Command(*map(int, input().split())) for _ in range(n)]


def simulate(gears, no, direction, seen=set()):
    """no번 톱니를 돌리고 양옆으로 전파한다"""
    seen.add(no)
    l, r = gears[no][LEFT], gears[no][RIGHT]
    gears[no].rotate(direction)
    if no - 1 in gears and no - 1 not in seen and gears[no - 1][RIGHT] != l:
        simulate(gears, no - 1, -direction, seen)
    if no + 1 in gears and no + 1 not in seen and gears[no + 1][LEFT] != r:
        simulate(gears, no + 1, -direction, seen)


def get_score(gears):
    return sum(1 << (no - 1) for no, g in gears.items() if g[TOP] == "1")


gears = read_gears()
for c in read_commands():
    simulate(gears, c.target, c.direction)
    # print(c, gears)
print(get_score(gears))
