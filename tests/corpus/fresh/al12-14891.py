# 점프투파이썬 클래스 단원 보고 적용해보기
class Wheel:
    def __init__(self, text):
        self.teeth = [int(ch) for ch in text]
        self.prev = None
        self.next = None

    def cw(self):
        last = self.teeth.pop()
        self.teeth = [last] + self.teeth

    def ccw(self):
        first = self.teeth[0]
        self.teeth = self.teeth + [first]

    def push(self, d):
        if self.next != None:
            if self.teeth[2] != self.next.teeth[6]:
                self.next.push(-d)
        # if self.prev != None:
        #     if self.teeth[6] != self.prev.teeth[2]:
        #         self.prev.push(-d)
        if d == 1:
            self.cw()
        else:
            self.ccw()


ws = [Wheel(input().strip()) for i in range(4)]
for i in range(3):
    ws[i].next = ws[i + 1]
    ws[i + 1].prev = ws[i]

n = int(input())
while n > 0:
    cmd = input().split()
    ws[int(cmd[0])].push(int(cmd[1]))
    n = n - 1

total = 0
bae = 1  # 배점
for w in ws:
    total += w.teeth[0] * bae
    bae *= 2
print(total)
