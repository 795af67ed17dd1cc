import sys
from collections import deque

read = sys.stdin.readline


class Gear:
    def __init__(self, text):
        self.teeth = deque(text)
        self.left = None
        self.right = None

    def nine(self):
        return self.teeth[6]

    def three(self):
        return self.teeth[2]

    def turn(self, direction, caller=None):
        # 나를 돌린 톱니한테는 다시 안 보냄
        can_left = self.left is not None and self.left is not caller
        can_right = self.right is not None and self.right is not caller

        if can_left and self.left.three() != self.nine():
            self.left.turn(-direction, self)
        elif can_right and self.right.nine() != self.three():
            self.right.turn(-direction, self)

        self.teeth.rotate(direction)

    def __repr__(self):
        return ''.join(self.teeth)


def main():
    gears = []
    for _ in range(4):
        gears.append(Gear(read()))

    # 연결리스트처럼 이어주기
    for i in range(3):
        gears[i].right = gears[i + 1]
        gears[i + 1].left = gears[i]

    how_many = int(read())
    for _ in range(how_many):
        which, direction = map(int, read().split())
        gears[which - 1].turn(direction)
        # print(gears)

    binary = ''
    for g in gears:
        if g.teeth[0] == '1':
            binary = '1' + binary
        else:
            binary = '0' + binary
    print(int(binary, 2))


if __name__ == '__main__':
    main()
