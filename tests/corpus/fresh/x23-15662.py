import sys
input = sys.stdin.readline


class Gear:
    def __init__(self, s):
        self.s = s
        self.top = 0

    def at(self, n):
        return self.s[(self.top + n) % 8]

    def turn(self, d):
        self.top = (self.top - d) % 8

    # def __repr__(self):
    #     return self.s[self.top:] + self.s[:self.top]


t = int(input())
gs = [Gear(input().strip()) for _ in range(t)]

for _ in range(int(input())):
    p, d = map(int, input().split())
    p -= 1
    wait = {p: d}  # 번호: 방향

    nd = d
    for i in range(p - 1, -1, -1):
        nd = -nd
        if gs[i].at(2) == gs[i + 1].at(6):
            break
        wait[i] = nd

    nd = d
    for i in range(p + 1, t):
        nd = -nd
        if gs[i].at(6) == gs[i - 1].at(2):
            continue
        wait[i] = nd

    for key, val in wait.items():
        gs[key].turn(val)

print([g.at(0) for g in gs].count('1'))
