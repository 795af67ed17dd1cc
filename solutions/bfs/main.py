# Baekjoon 14891 by breadth-first search.
# A gear is one integer, and index i is bit i. So its binary reads opposite to the input.
from collections import deque

gears = [int(input()[::-1], 2) for _ in range(4)]


def differ(i: int) -> bool:
    # A mask picks index 2 (3 o'clock) of gear i, and index 6 (9 o'clock) of the next.
    right = (gears[i] & 0b00000100) >> 2
    left = (gears[i + 1] & 0b01000000) >> 6
    # XOR is 1 only when the two poles differ.
    return (right ^ left) == 1


def turned(gear: int, direction: int) -> int:
    if direction == 1:
        # Shift left, cut back to 8 bits, and put the bit that falls off back in at the right.
        return ((gear << 1) & 0b11111111) | (gear >> 7)
    # Shift right, and put the bit that falls off back in at the left.
    return (gear >> 1) | ((gear & 1) << 7)


for _ in range(int(input())):
    number, direction = map(int, input().split())
    driven = number - 1
    # Find all that turns first, while every tooth is still in its place.
    queue = deque([(driven, direction)])
    visited = {driven}
    turns = []
    while queue:
        i, way = queue.popleft()
        turns.append((i, way))
        for other in (i - 1, i + 1):
            if 0 <= other < 4 and other not in visited and differ(min(i, other)):
                visited.add(other)
                queue.append((other, -way))
    for i, way in turns:
        gears[i] = turned(gears[i], way)

# Gear i is worth 1 << i: 1, 2, 4 and 8.
print(sum((gears[i] & 1) << i for i in range(4)))
