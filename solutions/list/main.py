# Baekjoon 14891 with a list of turns.
# A gear is an array of 8 teeth, with index 0 at 12 o'clock.

gears = [[int(digit) for digit in input()] for _ in range(4)]


def differ(i: int) -> bool:
    # Index 2 (3 o'clock) of gear i touches index 6 (9 o'clock) of the next.
    return gears[i][2] != gears[i + 1][6]


def turn(teeth: list[int], direction: int) -> None:
    # Save the tooth at the end, and copy from that end, so that none is overwritten.
    if direction == 1:
        saved = teeth[7]
        for place in range(7, 0, -1):
            teeth[place] = teeth[place - 1]
        teeth[0] = saved
    else:
        saved = teeth[0]
        for place in range(7):
            teeth[place] = teeth[place + 1]
        teeth[7] = saved


def collect(i: int, direction: int, came_from: int) -> None:
    pending.append((i, direction))
    # The turn is never passed back to the gear it came from.
    if i > 0 and came_from != i - 1 and differ(i - 1):
        collect(i - 1, -direction, i)
    if i < 3 and came_from != i + 1 and differ(i):
        collect(i + 1, -direction, i)


for _ in range(int(input())):
    number, direction = map(int, input().split())
    driven = number - 1
    # Find all that turns first, while every tooth is still in its place.
    pending: list[tuple[int, int]] = []
    collect(driven, direction, driven)
    for i, way in pending:
        turn(gears[i], way)

# Gear i is worth 1 << i: 1, 2, 4 and 8.
print(sum(gears[i][0] << i for i in range(4)))
