# Baekjoon 14891 with a circular queue.
# The teeth never move. Each gear only remembers which index is at 12 o'clock.

gears = [[int(digit) for digit in input()] for _ in range(4)]
top = [0, 0, 0, 0]


def tooth(i: int, place: int) -> int:
    return gears[i][(top[i] + place) % 8]


def differ(i: int) -> bool:
    # Index 2 (3 o'clock) of gear i touches index 6 (9 o'clock) of the next.
    return tooth(i, 2) != tooth(i + 1, 6)


for _ in range(int(input())):
    number, direction = map(int, input().split())
    driven = number - 1
    # Find all that turns first, while every tooth is still in its place.
    first = last = driven
    while first > 0 and differ(first - 1):
        first -= 1
    while last < 3 and differ(last):
        last += 1
    for i in range(first, last + 1):
        way = direction if i % 2 == driven % 2 else -direction
        # Clockwise brings the previous tooth up. Adding 7 is subtracting 1, but never negative.
        top[i] = (top[i] + (7 if way == 1 else 1)) % 8

# Gear i is worth 1 << i: 1, 2, 4 and 8.
print(sum(tooth(i, 0) << i for i in range(4)))
