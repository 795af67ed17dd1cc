import sys
input = sys.stdin.readline

class Gear:
    def __init__(self, s):
        self.t = list(s)
        self.left = None
        self.right = None

    def spin(self, d, frm):
        # 옆에 먼저 돌리고 나 돌리기
        if self.left and self.left is not frm:
            if self.left.t[2] != self.t[6]:
                self.left.spin(-d, self)
        if self.right and self.right is not frm:
            if self.right.t[6] != self.t[2]:
                self.right.spin(-d, self)
        if d == 1:
            self.t.insert(0, self.t.pop())
        else:
            self.t.append(self.t.pop(0))

sys.setrecursionlimit(10**5)
T = int(input())
gs = [Gear(input()) for _ in range(T)]
for i in range(T):   # 연결
    gs[i].left = gs[i-1]
    if i + 1 < T:
        gs[i].right = gs[i+1]

for _ in range(int(input())):
    n, d = map(int, input().split())
    gs[n-1].spin(d, None)

#for g in gs: print(g.t)
print(len([g for g in gs if g.t[0] == '1']))
