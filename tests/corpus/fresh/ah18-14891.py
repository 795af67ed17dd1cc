class Gear:
    def __init__(self, teeth):
        self.teeth = teeth
        self.left = None
        self.right = None

    def spin(self, d, caller=None):
        # 옆 톱니한테 먼저 알려주기
        if self.left and self.left is not caller and self.left.teeth[2] != self.teeth[6]:
            self.left.spin(-d, self)
        if self.right and self.right is not caller and self.right.teeth[6] != self.teeth[2]:
            self.right.spin(-d, self)
        if d == 1:
            self.teeth = [self.teeth[7]] + self.teeth[:7]
        else:
            self.teeth = self.teeth[1:].append(self.teeth[0])


def solution():
    gs = [Gear(list(map(int, input().split()))) for _ in range(4)]
    for a, b in zip(gs, gs[1:]):
        a.right = b
        b.left = a
    for _ in range(int(input())):
        n, d = map(int, input().split())
        gs[n-1].spin(d)
    answer = 0
    for i in range(4):
        answer += gs[i].teeth[0] * (2 ** i)
    return answer


if __name__ == "__main__":
    solution()
