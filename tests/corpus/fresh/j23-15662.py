import sys


class Gear:
    def __init__(self, teeth: str):
        self.teeth = teeth
        self.offset = 0

    def at(self, i: int) -> str:
        return self.teeth[(self.offset + i) % 8]

    def rotate(self, direction: int) -> None:
        self.offset -= direction

    def __repr__(self):
        return "".join(self.at(i) for i in range(8))


def main():
    data = sys.stdin.read().split()
    t = int(data[0])
    gears = [Gear(s) for s in data[1:t + 1]]
    k = int(data[t + 1])
    ptr = t + 2

    for _ in range(k):
        target, direction = int(data[ptr]) - 1, int(data[ptr + 1])
        ptr += 2
        # 같이 도는 구간 [start, end]
        start = end = target
        while start > 0 and gears[start].at(6) != gears[start - 1].at(2):
            start -= 1
        while end < t - 1 and gears[end].at(2) != gears[end + 1].at(6):
            end += 1
        for i in range(start, end + 1):
            if i % 2 == 0:
                gears[i].rotate(direction)
            else:
                gears[i].rotate(-direction)
        # print(start, end, gears)

    print(sum(g.at(0) == "1" for g in gears))


main()
