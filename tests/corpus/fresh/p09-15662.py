import sys

class Gear:
    def __init__(self, s):
        self.teeth = s
        self.left = None
        self.right = None

    # who : 나를 돌린 톱니 (처음엔 None)
    def turn(self, d, who):
        for nb in self.moving_neighbors():
            if nb is not who:
                nb.turn(-d, self)
        if d == 1:
            self.teeth = self.teeth[7] + self.teeth[:7]
        else:
            self.teeth = self.teeth[1:] + self.teeth[0]

    # 극이 다른 이웃만
    def moving_neighbors(self):
        res = []
        if self.left and self.left.teeth[2] != self.teeth[6]:
            res.append(self.left)
        if self.right and self.right.teeth[6] != self.teeth[2]:
            res.append(self.right)
        return res


def main():
    t = int(sys.stdin.readline())
    gears = [Gear(sys.stdin.readline().strip()) for _ in range(t)]
    for i in range(t - 1):  # 연결
        gears[i].right = gears[i + 1]
        gears[i + 1].left = gears[i]

    for _ in range(int(sys.stdin.readline())):
        a, b = map(int, sys.stdin.readline().split())
        gears[a - 1].turn(b, None)

    print(len([g for g in gears if g.teeth[0] == '1']))

main()
