import sys
sys.stdin = open('input.txt', 'r')


def shift(gear, direction):
    if direction == 1:
        return gear[-1:] + gear[:-1]
    return gear[1:] + gear[:1]


def move_gear_v1(gears, start, direction):
    new_gears = []
    for idx, gear in enumerate(gears):
        if idx == start:
            new_gears.append(shift(gear, direction))
        else:
            pass
    return


def move_gears(gears, start, direction):
    left_pole = gears[start][6]
    right_pole = gears[start][2]
    gears[start] = shift(gears[start], direction)

    # 왼쪽으로 전파
    d = direction
    for idx in range(start - 1, -1, -1):
        if gears[idx][2] == left_pole:
            break
        next_pole = gears[idx][6]
        d = -d
        gears[idx] = shift(gears[idx], d)

    # 오른쪽으로 전파
    d = direction
    for idx in range(start + 1, 4):
        if gears[idx][6] == right_pole:
            break
        right_pole = gears[idx][2]
        gears[idx] = shift(gears[idx], -d)

    return gears


def main():
    gears = [input() for _ in range(4)]
    k = int(input())
    log = []
    for _ in range(k):
        start, direction = map(int, input().split())
        gears = move_gear(gears, start - 1, direction)
        log.append(gears[:])

    # for step in log:
    #     print('\n'.join(step))
    #     print('=' * 8)

    score = 0
    for idx in range(4):
        if gears[idx][0] == '1':
            score += 2 ** idx
    return score


if __name__ == '__main__':
    main()
