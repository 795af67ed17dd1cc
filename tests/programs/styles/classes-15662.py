class Gear:
    def __init__(self, teeth):
        self.teeth = teeth
        self.up = 0

    def west(self):
        return self.teeth[(self.up - 2) % 8]

    def east(self):
        return self.teeth[(self.up + 2) % 8]

    def turn(self, d):
        self.up = (self.up - d + 8) % 8


T = int(input())
gears = [Gear(input()) for _ in range(T)]
for _ in range(int(input())):
    x, d = map(int, input().split())
    plan = {x - 1: d}
    for j in range(x, T):
        if gears[j - 1].east() == gears[j].west():
            break
        plan[j] = -plan[j - 1]
    for j in range(x - 2, -1, -1):
        if gears[j].east() == gears[j + 1].west():
            break
        plan[j] = -plan[j + 1]
    for j, way in plan.items():
        gears[j].turn(way)
count = 0
for g in gears:
    if g.teeth[g.up] == '1':
        count += 1
print(count)
