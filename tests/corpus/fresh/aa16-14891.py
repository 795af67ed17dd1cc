from collections import deque


class Gear:
    def __init__(self, text):
        self.teeth = deque([int(x) for x in text])
        self.moved = False
        self.count = 0

    def left(self):
        return self.teeth[6]

    def right(self):
        return self.teeth[2]

    def top(self):
        return self.teeth[0]

    def turn(self, d):
        self.count += 1
        self.teeth.rotate(d)

    def __repr__(self):
        return str(list(self.teeth))


# 돌아야 하는 톱니 찾기
def find(n, d, result=[]):
    gears[n].moved = True
    result.append((n, d))
    if n != 0:
        if not gears[n - 1].moved and gears[n - 1].right() != gears[n].left():
            find(n - 1, d * -1, result)
    if n != 3:
        if not gears[n + 1].moved and gears[n + 1].left() != gears[n].right():
            find(n + 1, d * -1, result)
    return result


gears = []
for _ in range(4):
    gears.append(Gear(input().strip()))

k = int(input())
while k > 0:
    n, d = map(int, input().split())
    for g in gears:
        g.moved = False
    target = find(n - 1, d)
    for idx, way in target:
        gears[idx].turn(way)
    # print(gears)
    k -= 1

binary = ''
for g in gears:
    binary = str(g.top()) + binary
print(int(binary, 2))
