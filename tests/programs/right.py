# A right solution to boj-14891. The tests edit it into wrong ones.
def rotate(teeth, way):
    if way == 1:
        last = teeth[7]
        for i in range(7, 0, -1):
            teeth[i] = teeth[i - 1]
        teeth[0] = last
    elif way == -1:
        teeth.append(teeth.pop(0))


def differ(i):
    return gears[i][2] != gears[i + 1][6]


gears = [[int(tooth) for tooth in input()] for _ in range(4)]
for _ in range(int(input())):
    number, way = map(int, input().split())
    start = number - 1
    plan = [0] * 4
    plan[start] = way
    for side in (-1, 1):
        current = way
        for i in range(start + side, -1 if side < 0 else 4, side):
            if not differ(min(i, i - side)):
                break
            current = -current
            plan[i] = current
    for i in range(4):
        rotate(gears[i], plan[i])
print(sum(gears[i][0] * 2**i for i in range(4)))
