# 삼성 기출 - 톱니바퀴
class Tobni:
    def __init__(self, s):
        self.t = [int(x) for x in s]
        self.L = self.t[6]
        self.R = self.t[2]
        self.prev = None
        self.next = None

    def move(self, d, src=None):
        if self.prev and self.prev is not src and self.prev.R != self.L:
            self.prev.move(-d, self)
        if self.next and self.next is not src and self.next.L != self.R:
            self.next.move(-d, self)
        self.t = self.t[-d:] + self.t[:-d]

    # def __repr__(self):
    #     return ''.join(map(str, self.t))


box = [Tobni(input().strip()) for _ in range(4)]
for i in range(3):   # 연결
    box[i].next = box[i+1]
    box[i+1].prev = box[i]

for _ in range(int(input())):
    n, d = map(int, input().split())
    box[n-1].move(d)

print(sum(b.t[0] << i for i, b in enumerate(box)))
