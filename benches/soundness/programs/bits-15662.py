def turned(bits, way):
    if way == 1:
        return bits >> 1 | (bits & 1) << 7
    return bits << 1 & 255 | bits >> 7


def grips(i):
    return (gears[i] >> 5 & 1) != (gears[i + 1] >> 1 & 1)


count = int(input())
gears = [int(input(), 2) for _ in range(count)]
moves = [tuple(map(int, input().split())) for _ in range(int(input()))]
if count == 1:
    net = sum(way for _, way in moves) % 8
    print(gears[0] >> (net + 7) % 8 & 1)
else:
    for number, way in moves:
        left = right = number - 1
        if count == 2:
            if grips(0):
                left, right = 0, 1
        else:
            while left > 0 and grips(left - 1):
                left -= 1
            while right < count - 1 and grips(right):
                right += 1
        for i in range(left, right + 1):
            gears[i] = turned(gears[i], way if (number - i) % 2 == 1 else -way)
    print(len([bits for bits in gears if bits >= 128]))
