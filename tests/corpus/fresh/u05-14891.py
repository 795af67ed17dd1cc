# 클래스 연습할 겸 객체로 풀어봄
class Wheel:
    teeth = []

    def __init__(self, line):
        for c in line:
            self.teeth.append(c)
        self.left = None
        self.right = None

    def turn(self, d, caller=None):
        if self.left and self.left is not caller:
            if self.left.teeth[2] != self.teeth[6]:
                self.left.turn(-d, self)
        if self.right and self.right is not caller:
            if self.right.teeth[6] != self.teeth[2]:
                self.right.turn(-d, self)

        if d == 1:
            self.teeth.insert(0, self.teeth.pop())
        else:
            self.teeth.append(self.teeth.pop(0))

    def top(self):
        return self.teeth[0]


ws = [Wheel(input().strip()) for _ in range(4)]
# 서로 연결
for a, b in zip(ws, ws[1:]):
    a.right = b
    b.left = a

for _ in range(int(input())):
    num, d = map(int, input().split())
    ws[num - 1].turn(d)

bits = ''.join(w.top() for w in ws)
print(int(bits, 2))
