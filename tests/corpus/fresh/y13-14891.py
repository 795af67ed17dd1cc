class Gear:
    def __init__(self, state):
        self.state = [int(c) for c in state]
        self.prev = None
        self.next = None

    def left_pole(self):
        return self.state[5]

    def right_pole(self):
        return self.state[2]

    def is_south(self):
        return self.state[0] == 1

    def rotate(self, direction, caller=None):
        """옆 톱니부터 돌리고 자신을 돌린다"""
        if self.prev and self.prev is not caller:
            if self.prev.right_pole() != self.left_pole():
                self.prev.rotate(-direction, self)
        if self.next and self.next is not caller:
            if self.next.left_pole() != self.right_pole():
                self.next.rotate(-direction, self)
        self.state = self.state[-direction:] + self.state[:-direction]

    def __repr__(self):
        return "".join(map(str, self.state))


def solution():
    gears = [Gear(input().strip()) for _ in range(4)]
    for a, b in zip(gears, gears[1:]):
        a.next = b
        b.prev = a

    for _ in range(int(input())):
        number, direction = map(int, input().split())
        gears[number - 1].rotate(direction)

    answer = 0
    for i, gear in enumerate(gears):
        if gear.is_south:
            answer += 2 ** i
    return answer


if __name__ == "__main__":
    print(solution())
