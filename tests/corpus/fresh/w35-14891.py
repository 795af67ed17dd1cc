class Gear:
    def __init__(self, s):
        self.s = list(s)
        self.left = None
        self.right = None
        self.cnt = 0

    def move(self, d):
        self.cnt += 1
        if d == 1:
            self.s.insert(0, self.s.pop())
        else:
            self.s.append(self.s.pop(0))

    def push_left(self, d):
        if self.left == None:
            return
        if self.left.s[2] != self.s[6]:
            self.left.push_left(-d)
            self.left.move(-d)

    def push_right(self, d):
        if self.right == None:
            return
        if self.right.s[6] != self.s[2]:
            self.right.push_right(-d)
            self.right.move(-d)

    def info(self):
        print(self.s, self.cnt)


g1 = Gear(input())
g2 = Gear(input())
g3 = Gear(input())
g4 = Gear(input())
g1.right = g2
g2.left = g1
g2.right = g3
g3.left = g2
g3.right = g4
g4.left = g3
gs = [g1, g2, g3, g4]

k = int(input())
for i in range(k):
    n, d = map(int, input().split())
    target = gs[n-1]
    target.push_left(d)
    target.push_right(d)
    target.move(d)
    # g1.info()
    # g2.info()
    # g3.info()
    # g4.info()

answer = 0
plus = 1
for g in gs:
    if g.s[0] == 0:
        pass
    else:
        answer += plus
    plus = plus * 2
print(answer)

# 클래스 연습할겸 클래스로 풀어봄
