class Gear:
    def __init__(self, s):
        self.s = s
        self.left = None

    def go(self, d, frm):
        if self.left and self.left is not frm:
            if self.left.s[2] != self.s[6]:
                self.left.go(-d, self)
        if self.right and self.right is not frm:
            if self.right.s[6] != self.s[2]:
                self.right.go(-d, self)
        if d == 1:  # 시계
            self.s = self.s[-1] + self.s[1:]
        else:
            self.s = self.s[1:] + self.s[0]

    def __repr__(self):
        return self.s


G = [Gear(input()) for _ in range(4)]
# 연결리스트처럼 잇기
for i in range(4):
    G[i].left = G[i-1]
for i in range(3):
    G[i].right = G[i+1]

for _ in range(int(input())):
    a, b = map(int, input().split())
    G[a-1].go(b, None)
    # print(G)
print(sum(int(G[i].s[0]) * 2**i for i in range(4)))
