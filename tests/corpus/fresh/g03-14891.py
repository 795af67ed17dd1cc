from collections import deque


class Gear:
    teeth = deque()
    left = None
    right = None

    def __init__(self, line):
        for ch in line:
            self.teeth.append(int(ch))

    def is_south(self):
        return self.teeth[0] == 1

    def spin(self, direction, caller=None):
        l, r = self.left, self.right
        if l is not None and l is not caller:
            if l.teeth[2] != self.teeth[6]:
                l.spin(-direction, self)
        if r is not None and r is not caller:
            if r.teeth[6] != self.teeth[2]:
                r.spin(-direction, self)
        self.teeth.rotate(direction)

    def __repr__(self):
        return str(self.teeth)


def main():
    gears = [Gear(input().strip()) for _ in range(4)]
    # 이중 연결 리스트처럼 연결
    for i in range(3):
        gears[i].right = gears[i + 1]
        gears[i + 1].left = gears[i]

    for _ in range(int(input())):
        no, direction = map(int, input().split())
        gears[no - 1].spin(direction)

    total = 0
    for i, g in enumerate(gears):
        if g.is_south():
            total += 1 << i
    print(total)


if __name__ == "__main__":
    main()
