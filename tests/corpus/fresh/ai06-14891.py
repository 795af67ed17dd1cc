from collections import deque

class Topni:
    def __init__(self, s):
        self.s = s
        self.q = deque(s)
        self.left = s[6]
        self.right = s[2]
        self.prev = None
        self.next = None

    def spin(self, d):
        if d == 1:
            self.q.appendleft(self.q.pop())
        else:
            self.q.append(self.q.popleft())

    def go_left(self, d):
        if self.prev != None:
            if self.prev.right != self.left:
                self.prev.go_left(-d)
                self.prev.spin(-d)

    def go_right(self, d):
        if self.next != None:
            if self.next.left != self.right:
                self.next.go_right(-d)
                self.next.spin(-d)

    def top(self):
        return int(self.s[0])

t1 = Topni(input())
t2 = Topni(input())
t3 = Topni(input())
t4 = Topni(input())
t1.next = t2
t2.next = t3
t3.next = t4
dic = {1: t1, 2: t2, 3: t3, 4: t4}

for _ in range(int(input())):
    a, b = map(int, input().split())
    dic[a].go_left(b)
    dic[a].go_right(b)
    dic[a].spin(b)
    # print(t1.q, t2.q, t3.q, t4.q)
# 내일 다시
print(t1.top() + 2 * t2.top() + 4 * t3.top() + 8 * t4.top())
