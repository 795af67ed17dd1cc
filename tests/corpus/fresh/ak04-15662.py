'''
톱니바퀴(2)
실제로 돌리지 말고 12시 인덱스만 옮기기 (교수님 힌트)
'''
import sys
input = sys.stdin.readline


class Wheel:
    def __init__(self, s):
        self.s = s
        self.top = 0

    def L(self):
        return self.s[self.top - 2]

    def R(self):
        return self.s[self.top + 2]

    def go(self, d):
        self.top = (self.top - d) % 8


T = int(input())
ws = [Wheel(input().rstrip()) for _ in range(T)]
for _ in range(int(input())):
    x, d = map(int, input().split())
    x -= 1
    s = e = x
    while s > 0 and ws[s - 1].R() != ws[s].L():
        s -= 1
    while e < T - 1 and ws[e].R() != ws[e + 1].L():
        e += 1
    # 거리 짝수면 같은 방향
    for i in range(s, e + 1):
        ws[i].go(d if (i - x) % 2 == 0 else -d)

cnt = 0
for w in ws:
    if w.s[w.top] == '1':
        cnt += 1
print(cnt)
