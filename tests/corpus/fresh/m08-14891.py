class Gear:
    teeth = []

    def __init__(self, line):
        for ch in line:
            self.teeth.append(int(ch))
        self.left = None
        self.right = None
        self.next = 0

    def top(self):
        return self.teeth[0]

    def reserve(self, d, caller=None):
        """회전 예약하고 양옆에 전파"""
        next = d
        if self.left and self.left is not caller:
            if self.left.teeth[2] != self.teeth[6]:
                self.left.reserve(-d, self)
        if self.right and self.right is not caller:
            if self.right.teeth[6] != self.teeth[2]:
                self.right.reserve(-d, self)

    def apply(self):
        if self.next == 1:
            self.teeth.insert(0, self.teeth.pop())
        elif self.next == -1:
            self.teeth.append(self.teeth.pop(0))
        self.next = 0


def main():
    gears = [Gear(input().strip()) for _ in range(4)]
    for g1, g2 in zip(gears, gears[1:]):  # 연결
        g1.right = g2
        g2.left = g1

    for _ in range(int(input())):
        n, d = map(int, input().split())
        gears[n - 1].reserve(d)
        for g in gears:
            g.apply()

    score = 0
    for i, g in enumerate(gears):
        score += g.top * 2 ** i
    print(score)


if __name__ == "__main__":
    main()
