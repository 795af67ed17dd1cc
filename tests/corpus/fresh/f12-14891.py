from sys import stdin
from collections import deque


class Topni:
    def __init__(self, line):
        self.q = deque(line)

    @property
    def left(self):
        return self.q[6]

    @property
    def right(self):
        return self.q[2]


def solution():
    ts = [Topni(stdin.readline()) for _ in range(4)]
    for _ in range(int(stdin.readline())):
        n, d = map(int, stdin.readline().split())
        lo = hi = n - 1
        # 같이 도는 구간 구하기
        while lo > 0 and ts[lo - 1].right != ts[lo].left:
            lo -= 1
        while hi < 3 and ts[hi].right != ts[hi + 1].left:
            hi += 1
        for i in range(lo, hi + 1):
            ts[i].q.rotate(d if (n - 1 - i) % 2 == 0 else -d)
    return sum(1 << i for i, t in enumerate(ts) if t.q[0] == '1')


if __name__ == '__main__':
    print(solution())
