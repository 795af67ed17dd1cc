# Baekjoon 14891, with a mistake that the published samples do not show.
# Find it with: cogwheel check examples/mine.py
from collections import deque


def pull(gear: int, direction: int, step: int) -> None:
    """Turn `gear` if the gear before it grips it, and go on outward."""
    if not 0 <= gear < 4:
        return
    left = min(gear, gear - step)
    if gears[left][2] != gears[left + 1][6]:
        gears[gear].rotate(direction)
        pull(gear + step, -direction, step)


gears = [deque(map(int, input())) for _ in range(4)]
for _ in range(int(input())):
    number, direction = map(int, input().split())
    driven = number - 1
    pull(driven - 1, -direction, -1)
    pull(driven + 1, -direction, 1)
    gears[driven].rotate(direction)

print(sum(gears[i][0] << i for i in range(4)))
