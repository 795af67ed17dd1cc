class Wheel:
    def __init__(self, s):
        self.s = s
        self.head = 0   # 12시

    def get(self, i):
        return self.s[(self.head + i) % 8]

    def spin(self, d):
        self.head = (self.head - d) % 8


ws = [Wheel(input()) for i in range(4)]
for case in range(int(input())):
    idx, d = map(int, input().split())
    idx -= 1
    plan = {idx: d}

    # 오른쪽으로
    r = idx
    while r != 3:
        if ws[r].get(2) != ws[r + 1].get(6):
            plan[r + 1] = -plan[r]
            r += 1
        else:
            break

    # 왼쪽으로
    l = idx
    while l != 0:
        if ws[l].get(6) != ws[l - 1].get(2):
            plan[l - 1] = -plan[l]
            l -= 1

    for key in plan:
        ws[key].spin(plan[key])

point = [1, 2, 4, 8]
ans = 0
for i in range(4):
    ans += int(ws[i].get(0)) * point[i]
print(ans)
