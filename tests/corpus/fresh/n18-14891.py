import sys
import collections


class Topni:
    def __init__(self, line):
        self.q = collections.deque(line)
        self.prev = None
        self.next = None

    # come : 어느쪽에서 전달받았는지
    def move(self, d, come):
        if self.prev != None and come != 'L':
            if self.prev.q[2] != self.q[6]:
                self.prev.move(d * (-1), 'R')
        if self.next != None and come != 'R':
            if self.next.q[6] != self.q[2]:
                self.next.move(d * (-1), 'L')
        self.q.rotate(d)


if __name__ == "__main__":
    arr = []
    for i in range(4):
        arr.append(Topni(sys.stdin.readline()))

    # 연결리스트처럼 이어주기
    arr[0].next = arr[1]
    arr[1].prev = arr[0]
    arr[1].next = arr[2]
    arr[2].prev = arr[1]
    arr[2].next = arr[3]
    arr[3].prev = arr[2]

    n = int(sys.stdin.readline())
    for i in range(n):
        a, b = map(int, sys.stdin.readline().split())
        arr[a - 1].move(b, '')

    points = [1, 2, 4, 8]
    total = 0
    for i in range(4):
        if arr[i].q[0] == '1':
            total += points[i]
    print(total)
