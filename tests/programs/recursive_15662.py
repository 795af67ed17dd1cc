# Right, but for Python's recursion limit.
from collections import deque


def spread(i, source, way):
    if i > 0 and source != i - 1 and gears[i - 1][2] != gears[i][6]:
        spread(i - 1, i, -way)
    if i + 1 < len(gears) and source != i + 1 and gears[i][2] != gears[i + 1][6]:
        spread(i + 1, i, -way)
    gears[i].rotate(way)


gears = [deque(input()) for _ in range(int(input()))]
for _ in range(int(input())):
    number, way = map(int, input().split())
    spread(number - 1, -1, way)
print(sum(gear[0] == "1" for gear in gears))
