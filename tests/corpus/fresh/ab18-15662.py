class Gear:
    def __init__(self, s):
        self.s = s
        self.head = 0
        self.turned = False

    def at(self, p):
        return self.s[(self.head + p) % 8]

    def spin(self, d):
        self.head -= d   # 시계로 돌면 12시 인덱스는 하나 앞으로


t = int(input())
G = [Gear(input()) for i in range(t)]
k = int(input())

for i in range(k):
    num, d = map(int, input().split())
    l = r = num - 1

    stop = False
    while l > 0 and not stop:
        if G[l].at(6) != G[l-1].at(2):
            l -= 1
        else:
            stop = True

    stop = False
    while r < t-1:
        if G[r].at(2) != G[r+1].at(6):
            r += 1
        else:
            stop = True

    # print(l, r)
    for j in range(l, r+1):
        G[j].spin(d if (j - num + 1) % 2 == 0 else -d)

# 재귀 버전
# def rec(i, d):
#     G[i].turned = True
#     ...
c = 0
for g in G:
    c += int(g.at(0))
print(c)
