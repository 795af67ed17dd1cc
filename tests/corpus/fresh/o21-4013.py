from collections import deque

class Magnet:
    def __init__(self, info):
        self.nal = deque(info)   # 날 8개
        self.next_dir = 0

    def apply(self):
        self.nal.rotate(self.next_dir)
        self.next_dir = 0


def mark(idx, d):
    ms[idx].next_dir = d
    if idx > 0 and ms[idx-1].next_dir == 0 and ms[idx-1].nal[2] != ms[idx].nal[6]:
        mark(idx-1, -d)
    if idx < 3 and ms[idx+1].next_dir == 0 and ms[idx+1].nal[6] != ms[idx].nal[2]:
        mark(idx+1, -d)


for t in range(int(input())):
    ms = [Magnet(map(int, input().split())) for _ in range(4)]
    k = int(input())
    total = 0
    for _ in range(k):
        num, d = map(int, input().split())
        mark(num-1, d)
        for m in ms:
            m.apply()
        # 점수 계산
        total += sum(ms[i].nal[0] * 2**i for i in range(4))
    print(f'#{t} {total}')
