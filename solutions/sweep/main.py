# Baekjoon 14891 with a loop to each side.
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
        gears[i] = turned(gears[i], way)

# Gear i is worth 1 << i: 1, 2, 4 and 8.
print(sum((gears[i] >> 7) << i for i in range(4)))
