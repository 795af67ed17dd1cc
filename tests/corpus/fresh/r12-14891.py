'''
N극 0, S극 1
1: 시계, -1: 반시계
2번이랑 6번 비교하면 됨
'''
def rotation(gear, direction):
    if direction == 1:
        return gear[-1:] + gear[:-1]
    return gear[1:] + gear[:1]


def solution():
    gears = [input().rstrip() for _ in range(4)]
    for _ in range(int(input())):
        target, direction = map(int, input().split())
        target -= 1
        before = gears
        gears[target] = rotation(before[target], direction)
        for i in range(target + 1, 4):
            if before[i - 1][2] == before[i][6]:
                break
            gears[i] = rotation(before[i], direction * (-1) ** (i - target))
        for i in range(target - 1, 0, -1):
            if before[i + 1][6] == before[i][2]:
                break
            gears[i] = rotation(before[i], direction * (-1) ** (target - i))
    return int(''.join(g[0] for g in reversed(gears)), 2)


if __name__ == "__main__":
    print(solution())
