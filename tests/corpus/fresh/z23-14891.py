class Gear:
    def __init__(self, teeth):
        self.teeth = teeth
        self.left = None
        self.right = None

    def turn(self, d, caller=None):
        if self.left and self.left is not caller and self.left not in moved:
            if self.left.teeth[2] != self.teeth[6]:
                moved.add(self.left)
                self.left.turn(-d, self)
        if self.right and self.right is not caller and self.right not in moved:
            if self.right.teeth[6] != self.teeth[2]:
                moved.add(self.right)
                self.right.turn(-d, self)
        if d == 1:
            self.teeth = self.teeth[7] + self.teeth[:7]
        else:
            self.teeth = self.teeth[1:] + self.teeth[0]


gears = [Gear(input()) for _ in range(4)]
# 양 옆 연결
for i in range(4):
    gears[i].left = gears[i - 1]
    if i < 3:
        gears[i].right = gears[i + 1]

for _ in range(int(input())):
    number, direction = map(int, input().split())
    g = gears[number - 1]
    moved = {g}
    g.turn(direction)

print(sum(int(g.teeth[0]) << i for i, g in enumerate(gears)))
