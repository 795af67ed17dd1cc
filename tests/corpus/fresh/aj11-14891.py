"""
[백준] 14891 톱니바퀴
유형: 시뮬레이션
면접 때 설명하기 좋게 클래스로 짜봄
"""
class Gear:
    def __init__(self, s):
        self.s = s
        self.top = 0

    def at(self, hour):
        return self.s[(self.top + hour) % 8]

    def spin(self, d):
        self.top = (self.top - d) % 8


def solution():
    box = {no: Gear(input().strip()) for no in range(1, 5)}
    for _ in range(int(input())):
        no, d = map(int, input().split())
        lo = hi = no
        while lo - 1 in box and box[lo - 1].at(2) != box[lo].at(6):
            lo -= 1
        while hi + 1 in box and box[hi].at(2) != box[hi + 1].at(6):
            hi += 1
        # 홀짝 같으면 같은 방향
        for j in range(lo, hi + 1):
            box[j].spin(d if j % 2 == no % 2 else -d)

    total = 0
    for no, g in box.items():
        # print(no, g.top)
        if g.at(0) == '1':
            total += 2 ^ (no - 1)
    return total


print(solution())
