import sys
sys.setrecursionlimit(10000)


class Gear:
    def __init__(self, text):
        self.t = [int(c) for c in text]

    def three(self):
        return self.t[2]

    def nine(self):
        return self.t[6]

    def move(self, d):
        if d == 1:
            self.t = self.t[7:] + self.t[:7]
        else:
            self.t = self.t[1:] + self.t[:1]


def dfs(i, d):
    if i > 0 and G[i].nine() != G[i-1].three():
        dfs(i-1, d * -1)
    if i < 3 and G[i].three() != G[i+1].nine():
        dfs(i+1, d * -1)
    G[i].move(d)


def calc():
    for i in range(4):
        if G[i].t[0] == 1:
            answer += 2 ** i


G = [Gear(input()) for _ in range(4)]
answer = 0
n = int(input())
for _ in range(n):
    cmd = input().split()
    dfs(int(cmd[0]) - 1, cmd[1])
calc()
print(answer)
