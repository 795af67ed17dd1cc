# 클래스 연습 겸
class Topni:
    def __init__(self, text):
        self.teeth = [c == '1' for c in text.strip()]
        self.left = None
        self.right = None

    def push(self, d, caller=None):
        if self.left and self.left is not caller:
            if self.left.teeth[2] != self.teeth[6]:
                self.left.push(d, self)
        if caller is None or self.right is not caller:
            if self.right.teeth[6] != self.teeth[2]:
                self.right.push(-d, self)
        self.teeth = [self.teeth[(i - d) % 8] for i in range(8)]

    # def __repr__(self):
    #     return str(self.teeth)


line = [Topni(input()) for _ in range(4)]
for p, q in zip(line, line[1:]):
    p.right = q
    q.left = p

for _ in range(int(input())):
    cmd = input().split()
    line[int(cmd[0]) - 1].push(int(cmd[1]))

print(sum(2 ** i for i, t in enumerate(line) if t.teeth[0]))
