class Gear:
    def __init__(self, line):
        self.t = list(line)
        self.prev = None
        self.next = None

    def roll(self, d):
        self.t = self.t[-d:] + self.t[:-d]

    # 왼쪽으로 전파
    def tell_prev(self, d):
        if self.prev and self.prev.t[2] != self.t[6]:
            self.prev.tell_prev(-d)
            self.prev.roll(-d)

    # 오른쪽으로 전파
    def tell_next(self, d):
        if self.next and self.next.t[6] != self.t[2]:
            self.next.tell_next(-d)
            self.next.roll(-d)


def solution():
    gs = [Gear(input().strip()) for _ in range(4)]
    for i in range(3):
        gs[i].next = gs[i + 1]
    for i in range(1, 4):
        gs[i].prev = gs[i]

    for _ in range(int(input())):
        n, d = map(int, input().split())
        me = gs[n - 1]
        me.tell_prev(d)
        me.tell_next(d)
        me.roll(d)

    answer = 0
    for g, point in zip(gs, (1, 2, 4, 8)):
        if g.t[0] == 1:
            answer += point
    return answer


print(solution())
