# Baekjoon 14891 by recursion.
# A gear is one integer. Its binary reads as the input does: index 0 (12 o'clock) is bit 7.

gears = [int(input(), 2) for _ in range(4)]


def differ(i: int) -> bool:
    # A mask picks index 2 (3 o'clock) of gear i, and index 6 (9 o'clock) of the next.
    right = (gears[i] & 0b00100000) >> 5
    left = (gears[i + 1] & 0b00000010) >> 1
    # XOR is 1 only when the two poles differ.
    return (right ^ left) == 1


def turned(gear: int, direction: int) -> int:
    if direction == 1:
        # Shift right, and put the bit that falls off back in at the left.
        return (gear >> 1) | ((gear & 1) << 7)
    # Shift left, cut back to 8 bits, and put the bit that falls off back in at the right.
    return ((gear << 1) & 0b11111111) | (gear >> 7)


def turn(i: int, direction: int, came_from: int) -> None:
    # The turn is never passed back to the gear it came from.
    if i > 0 and came_from != i - 1 and differ(i - 1):
        turn(i - 1, -direction, i)
    if i < 3 and came_from != i + 1 and differ(i):
        turn(i + 1, -direction, i)
    # Turn last, so that the comparisons above see the teeth from before the move.
    gears[i] = turned(gears[i], direction)


for _ in range(int(input())):
    number, direction = map(int, input().split())
    driven = number - 1
    turn(driven, direction, driven)

# Gear i is worth 1 << i: 1, 2, 4 and 8.
print(sum((gears[i] >> 7) << i for i in range(4)))
