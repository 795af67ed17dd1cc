class Gear:
    teeth = []

    def __init__(self, s):
        for c in s:
            self.teeth.append(int(c))
        self.left = None
        self.right = None

    def turn(self, d, prev=None):
        if self.left and self.left is not prev:
            if self.left.teeth[6] != self.teeth[2]:
                self.left.turn(-d, self)
        if self.right and self.right is not prev:
            if self.right.teeth[6] != self.teeth[2]:
                self.right.turn(-d, self)
        if d == 1:
            self.teeth.insert(0, self.teeth.pop())
        else:
            self.teeth.append(self.teeth.pop(0))


gs = [Gear(input()) for _ in range(4)]
# 연결
for a, b in zip(gs, gs[1:]):
    a.right = b
    b.left = a

k = int(input())
for _ in range(k):
    num, d = map(int, input().split())
    gs[num].turn(d)

print(sum(g.teeth[0] * 2**i for i, g in enumerate(gs)))
