from typing import List

RIGHT, LEFT = 2, 6


def find(gears: List[list], idx: int, d: int, plan={}):
    """돌아갈 톱니와 방향을 구한다"""
    plan[idx] = d
    if idx + 1 < 4 and idx + 1 not in plan:
        if gears[idx][RIGHT] != gears[idx + 1][LEFT]:
            find(gears, idx + 1, -d, plan)
    if idx - 1 >= 0 and idx - 1 not in plan:
        if gears[idx][LEFT] != gears[idx - 1][RIGHT]:
            find(gears, idx - 1, -d, plan)
    return plan


def apply(gear: list, d: int):
    if d > 0:
        gear.insert(0, gear.pop())
    else:
        gear.append(gear.pop(0))


def solution():
    gears = [[*map(int, input().strip())] for _ in range(4)]
    k = int(input())
    for _ in range(k):
        idx, d = map(int, input().split())
        for i, di in find(gears, idx - 1, d).items():
            apply(gears[i], di)
    return sum(g[0] << i for i, g in enumerate(gears))


if __name__ == "__main__":
    print(solution())
