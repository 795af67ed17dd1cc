import sys
sys.setrecursionlimit(10**5)


class Wheel:
    def __init__(self, state):
        self.state = state
        self.top = 0

    def at(self, i):
        return self.state[(self.top + i) % 8]

    def turn(self, d):
        # 시계방향이면 12시 인덱스가 하나 줄어듦
        self.top = (self.top - d) % 8


def oenjjok(i, d):
    if i < 0:
        return
    if w[i].at(6) != w[i-1].at(2):
        oenjjok(i-1, -d)
        w[i-1].turn(-d)


def oreunjjok(i, d):
    if i >= T-1:
        return
    if w[i].at(2) != w[i+1].at(6):
        oreunjjok(i+1, -d)
        w[i+1].turn(-d)


T = int(input())
w = [Wheel(input()) for _ in range(T)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    oenjjok(a-1, b)
    oreunjjok(a-1, b)
    w[a-1].turn(b)

print([x.at(0) for x in w].count('1'))
