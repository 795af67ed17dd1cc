import sys
sys.setrecursionlimit(3000)

class Gear:
    def __init__(self, s):
        self.teeth = [int(c) for c in s]
        self.left = None
        self.right = None
        self.done = False

    def spin(self, d):
        # 옆에 애들 먼저 돌리고 나 돌리기
        if self.left and self.left.teeth[2] != self.teeth[6]:
            self.left.spin(-d)
        if self.right and self.right.teeth[6] != self.teeth[2]:
            self.right.spin(-d)
        if d == 1:
            self.teeth.insert(0, self.teeth.pop())
        else:
            self.teeth.append(self.teeth.pop())

def get_score(gs):
    total = 0
    # TODO 1 2 4 8
    return total

gs = [Gear(input().strip()) for _ in range(4)]
for i in range(3):
    gs[i].right = gs[i+1]
    gs[i+1].left = gs[i]

K = int(input())
for _ in range(K):
    n, d = map(int, input().split())
    gs[n-1].spin(d)
    # for g in gs: print(g.teeth)

print(get_score(gs))
