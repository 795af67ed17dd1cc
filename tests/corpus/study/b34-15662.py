from collections import deque

class Wheel:
    def __init__(self, s):
        self.q = deque(map(int, s))
    def l(self):
        return self.q[-2]
    def r(self):
        return self.q[2]

def main():
    T = int(input())
    ws = [Wheel(input().strip()) for _ in range(T)]
    K = int(input())
    for _ in range(K):
        idx, way = map(int, input().split())
        idx -= 1
        pre_l, pre_r = ws[idx].l(), ws[idx].r()  # 회전 전 극 저장
        ws[idx].q.rotate(way)

        w = way
        for x in reversed(ws[:idx]):
            if x.r() == pre_l:
                break
            pre_l = x.l()
            w = -w
            x.q.rotate(w)

        w = way
        for x in ws[idx + 1:]:
            if x.l() == pre_r:
                continue
            pre_r = x.r()
            w = -w
            x.q.rotate(w)

    tops = [x.q[0] for x in ws]
    print("tops :", tops)
    print(tops.count(1))

main()
