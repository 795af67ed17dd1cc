# 클래스 배운거 써보기
class Topni:
    def __init__(self, s):
        self.s = s
        self.top = 0   # 12시 위치

    def left(self):
        return self.s[self.top + 6]

    def right(self):
        return self.s[self.top + 2]

    def turn(self, d):
        self.top = (self.top + d) % 8

t1 = Topni(input())
t2 = Topni(input())
t3 = Topni(input())
t4 = Topni(input())
li = [t1, t2, t3, t4]

for i in range(int(input())):
    a, b = input().split()
    a = int(a) - 1
    b = int(b)
    start = a
    end = a
    while start > 0 and li[start].left() != li[start-1].right():
        start -= 1
    while end < 3 and li[end].right() != li[end+1].left():
        end += 1
    # print(start, end)
    for j in range(start, end+1):
        if (j - a) % 2 == 0:  # 한칸 건너면 같은방향
            li[j].turn(b)
        else:
            li[j].turn(-b)

sum = 0
p = 1
for t in li:
    sum += int(t.s[0]) * p
    p *= 2
print(sum)
