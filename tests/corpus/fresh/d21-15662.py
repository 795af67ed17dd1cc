class Wheel:
    teeth = []

    def __init__(self, text):
        for ch in text:
            self.teeth.append(int(ch))

    def turn(self, way):
        if way == 1:    # 시계 방향
            self.teeth.append(self.teeth.pop(0))
        if way == -1:   # 반시계 방향
            self.teeth.insert(0, self.teeth.pop())

    def get_left(self):
        return self.teeth[6]

    def get_right(self):
        return self.teeth[2]


t = int(input())
wheel_list = [Wheel(input()) for i in range(t)]
k = int(input())

for i in range(k):
    wheel_no, way = map(int, input().split())
    way_list = [0] * t
    way_list[wheel_no - 1] = way
    for j in range(t - 1):
        if wheel_list[j].get_right() != wheel_list[j + 1].get_left():
            way_list[j + 1] = -way_list[j]
    # 왼쪽으로 가는건 어떻게?
    print("way_list", way_list)
    for j in range(t):
        wheel_list[j].turn(way_list[j])

count = 0
for w in wheel_list:
    if w.teeth[0] == 0:   # S극
        count = count + 1
print(count)
