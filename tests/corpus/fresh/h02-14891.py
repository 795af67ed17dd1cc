import sys
input = sys.stdin.readline


class Gear:
    def __init__(self, no, text):
        self.no = no
        self.teeth = [int(c) for c in text]
        self.left = None
        self.right = None

    def __repr__(self):
        return f"{self.no}번: {self.teeth}"

    def spin(self, d):
        if d == 1:  # 시계
            self.teeth.insert(0, self.teeth.pop())
        else:
            self.teeth.append(self.teeth.pop(0))

    def push(self, d, sender=None):
        if self.left and self.left is not sender:
            if self.left.teeth[2] != self.teeth[6]:
                self.left.push(-d, self)
        self.spin(d)
        if self.right and self.right is not sender:
            if self.right.teeth[6] != self.teeth[2]:
                self.right.push(-d, self)


class Machine:
    def __init__(self):
        self.gears = []

    def add(self, g):
        if self.gears:
            g.left = self.gears[-1]
            self.gears[-1].right = g
        self.gears.append(g)

    def score(self):
        total = self.gears[0].teeth[0]
        for i in range(1, 4):
            total += self.gears[i].teeth[0] * (i * 2)
        return total


m = Machine()
for i in range(4):
    m.add(Gear(i + 1, input().strip()))
for _ in range(int(input())):
    n, d = map(int, input().split())
    m.gears[n - 1].push(d)
    # print(m.gears)
print(m.score())
