from sys import stdin
from typing import List


def get_contacts(cogs: List[List[int]]) -> List[bool]:
    """i번째와 i+1번째 톱니의 맞닿은 극이 다르면 True"""
    return [l[2] != r[6] for l, r in zip(cogs, cogs[1:])]


def get_directions(contacts: List[bool], origin: int, direction: int) -> List[int]:
    """사이에 있는 접점이 전부 True 여야 회전이 전달된다"""
    ret = []
    for i in range(4):
        lo, hi = sorted((i, origin))
        ret.append(direction * (-1) ** (hi - lo) if all(contacts[lo:hi]) else 0)
    return ret


def main() -> None:
    cogs = [[int(ch) for ch in stdin.readline().strip()] for _ in range(4)]
    contacts = get_contacts(cogs)

    for _ in range(int(stdin.readline())):
        origin, direction = map(int, stdin.readline().split())
        directions = get_directions(contacts, origin - 1, direction)
        cogs = [c[-d:] + c[:-d] for c, d in zip(cogs, directions)]

    # assert len(cogs) == 4
    print(sum(c[0] << i for i, c in enumerate(cogs)))


main()
