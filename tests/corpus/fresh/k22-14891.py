class Gear:
    def __init__(self, txt):
        self.teeth = [int(c) for c in txt]
        self.prev = None
        self.nxt = None

    def spin(self, d, done=[]):
        done.append(self)
        # 옆 톱니 먼저 돌리고 나를 돌린다
        if self.prev and self.prev not in done:
            if self.prev.teeth[2] != self.teeth[6]:
                self.prev.spin(-d, done)
        if self.nxt and self.nxt not in done:
            if self.nxt.teeth[6] != self.teeth[2]:
                self.nxt.spin(-d, done)
        self.teeth = self.teeth[-d:] + self.teeth[:-d]

    def __repr__(self):
        return ''.join(map(str, self.teeth))


def solution():
    gs = [Gear(input().strip()) for _ in range(4)]
    for a, b in zip(gs, gs[1:]):   # 연결
        a.nxt = b
        b.prev = a
    for _ in range(int(input())):
        n, d = map(int, input().split())
        gs[n - 1].spin(d)
    return sum(g.teeth[0] * p for g, p in zip(gs, (1, 2, 4, 8)))


if __name__ == "__main__":
    print(solution())
